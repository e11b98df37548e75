package org.likeness.photo.jpeg;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.likeness.image.GrayImage;

/**
 * A component at a quarter of its size: 2×2 pixels from each block's four lowest frequencies. A
 * tile is filled when it is first asked for. Thread-safe: two threads may at worst write the same
 * pixels.
 */
final class QuarterPlane {
  /** The side of a tile, in blocks. */
  private static final int TILE = 4;

  /** The mean of √2 cos((2x + 1)π/16) over half a block, in 256ths. */
  private static final int HALF_WAVE = 232;

  /** Its square. */
  private static final int QUARTER_WAVE = 210;

  private final BlockIndex index;
  private final int across;
  private final int down;
  private final GrayImage padded;
  private final AtomicIntegerArray filled;

  QuarterPlane(BlockIndex index) {
    this.index = index;
    across = index.channel().blocksAcross;
    down = index.channel().blocks / across;
    padded = new GrayImage(2 * across, 2 * down, new byte[4 * across * down]);
    filled = new AtomicIntegerArray(Math.ceilDiv(across, TILE) * Math.ceilDiv(down, TILE));
  }

  /** The pixels of a rectangle inside the quarter. */
  GrayImage region(int left, int top, int width, int height) throws IOException {
    CodedData reader = index.data().share();
    int[] lowest = new int[CodedData.LOWEST + 1];
    for (int row = top / (2 * TILE); 2 * TILE * row < top + height; row++) {
      for (int column = left / (2 * TILE); 2 * TILE * column < left + width; column++) {
        int tile = row * Math.ceilDiv(across, TILE) + column;
        if (filled.getAcquire(tile) == 0) {
          fill(TILE * column, TILE * row, reader, lowest);
          filled.setRelease(tile, 1);
        }
      }
    }
    return padded.window(left, top, width, height, 1);
  }

  private void fill(int left, int top, CodedData reader, int[] lowest) throws IOException {
    int[] steps = index.channel().steps;
    for (int row = top; row < Math.min(down, top + TILE); row++) {
      for (int column = left; column < Math.min(across, left + TILE); column++) {
        reader.seek(index.starts()[row * across + column]);
        reader.readLowest(index.member().ac(), lowest);
        int mean = (index.means()[row * across + column] * steps[0] + 8 * 128 + 4) << 8;
        int sideways = lowest[1] * steps[1] * HALF_WAVE;
        int downward = lowest[2] * steps[2] * HALF_WAVE;
        int diagonal = lowest[4] * steps[4] * QUARTER_WAVE;
        int upper = 4 * row * across + 2 * column;
        setPair(upper, mean + downward, sideways + diagonal);
        setPair(upper + 2 * across, mean - downward, sideways - diagonal);
      }
    }
  }

  private void setPair(int at, int mean, int slope) {
    padded.pixels()[at] = (byte) Math.min(255, Math.max(0, (mean + slope) >> 11));
    padded.pixels()[at + 1] = (byte) Math.min(255, Math.max(0, (mean - slope) >> 11));
  }
}
