package org.likeness.photo.jpeg;

import java.io.IOException;
import org.likeness.image.GrayImage;

/**
 * Notes where each block of a component starts. From a block's four lowest frequencies it also
 * takes 2×2 pixels of the plane at a quarter of its size. Not thread-safe.
 */
final class PlaneIndexer {
  /** The mean of √2 cos((2x + 1)π/16) over half a block, in 256ths. */
  private static final int HALF_WAVE = 232;

  /** Its square. */
  private static final int QUARTER_WAVE = 210;

  private final CodedData data;
  private final Channel channel;
  private final HuffmanTable table;
  private final int[] starts;
  private final short[] means;
  private final byte[] quarter;

  /** What one step of each of the four coefficients adds to a level, in 2048ths. */
  private final int perMean;

  private final int perAcross;
  private final int perDown;
  private final int perDiagonal;
  private final int[] lowest = new int[CodedData.LOWEST + 1];

  PlaneIndexer(CodedData data, Scan.Member member) {
    this.data = data;
    channel = member.channel();
    table = member.ac();
    starts = new int[channel.blocks];
    means = new short[channel.blocks];
    quarter = new byte[4 * channel.blocks];
    perMean = channel.steps[0] << 8;
    perAcross = channel.steps[1] * HALF_WAVE;
    perDown = channel.steps[2] * HALF_WAVE;
    perDiagonal = channel.steps[4] * QUARTER_WAVE;
  }

  /** Reads a block whose DC coefficient has just been read. */
  void block(int column, int row) throws IOException {
    int first = row * channel.blocksAcross;
    starts[first + column] = data.position();
    means[first + column] = (short) channel.predictor;
    data.skipAc(table, data.readLowest(table, lowest));

    int mean = channel.predictor * perMean + ((8 * 128 + 4) << 8);
    int across = lowest[1] * perAcross;
    int down = lowest[2] * perDown;
    int diagonal = lowest[4] * perDiagonal;
    int upper = 4 * first + 2 * column;
    setPair(upper, mean + down, across + diagonal);
    setPair(upper + 2 * channel.blocksAcross, mean - down, across - diagonal);
  }

  private void setPair(int at, int mean, int slope) {
    int left = (mean + slope) >> 11;
    int right = (mean - slope) >> 11;
    if ((left | right) >>> 8 != 0) {
      left = Math.clamp(left, 0, 255);
      right = Math.clamp(right, 0, 255);
    }
    quarter[at] = (byte) left;
    quarter[at + 1] = (byte) right;
  }

  IndexedPlane result() {
    int across = channel.blocksAcross;
    GrayImage padded = new GrayImage(2 * across, quarter.length / (2 * across), quarter);
    GrayImage inside = padded.window(0, 0, channel.width / 4, channel.height / 4, 1);
    return new IndexedPlane(inside, data, table, channel.steps, across, starts, means);
  }
}
