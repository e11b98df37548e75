package org.likeness.photo.jpeg;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;
import org.likeness.image.GrayImage;

/**
 * One component of a JPEG file that has been checked from end to end, but not transformed. A tile
 * is decoded when it is first asked for. Thread-safe: two threads may at worst decode one tile
 * twice.
 */
public final class IndexedPlane {
  private static final int TILE = 32;

  private final GrayImage quarter;
  private final CodedData data;
  private final HuffmanTable table;
  private final int[] steps;
  private final int blocksAcross;
  private final int[] starts;
  private final short[] means;
  private final int tilesAcross;
  private final AtomicReferenceArray<byte @Nullable []> tiles;

  /** Takes, for each block, where its AC coefficients start and its DC coefficient. */
  IndexedPlane(
      GrayImage quarter,
      CodedData data,
      HuffmanTable table,
      int[] steps,
      int blocksAcross,
      int[] starts,
      short[] means) {
    this.quarter = quarter;
    this.data = data;
    this.table = table;
    this.steps = steps;
    this.blocksAcross = blocksAcross;
    this.starts = starts;
    this.means = means;
    tilesAcross = Math.ceilDiv(8 * blocksAcross, TILE);
    tiles =
        new AtomicReferenceArray<>(
            tilesAcross * Math.ceilDiv(8 * (starts.length / blocksAcross), TILE));
  }

  /** The image at a quarter of its width and height: close to the means of 4×4 pixels. */
  public GrayImage quarter() {
    return quarter;
  }

  /** The pixels of a rectangle inside the image. */
  public GrayImage region(int left, int top, int width, int height) throws IOException {
    byte[] out = new byte[width * height];
    CodedData reader = data.share();
    InverseDct transform = new InverseDct(steps);
    for (int y = top / TILE * TILE; y < top + height; y += TILE) {
      for (int x = left / TILE * TILE; x < left + width; x += TILE) {
        byte[] tile = tile(x, y, reader, transform);
        int from = Math.max(x, left);
        int count = Math.min(x + TILE, left + width) - from;
        for (int row = Math.max(y, top); row < Math.min(y + TILE, top + height); row++) {
          System.arraycopy(
              tile, (row - y) * TILE + from - x, out, (row - top) * width + from - left, count);
        }
      }
    }
    return new GrayImage(width, height, out);
  }

  private byte[] tile(int left, int top, CodedData reader, InverseDct transform)
      throws IOException {
    int index = top / TILE * tilesAcross + left / TILE;
    byte[] tile = tiles.get(index);
    if (tile == null) {
      tile = new byte[TILE * TILE];
      for (int y = 0; y < TILE && (top + y) / 8 * blocksAcross < starts.length; y += 8) {
        for (int x = 0; x < TILE && (left + x) / 8 < blocksAcross; x += 8) {
          int block = (top + y) / 8 * blocksAcross + (left + x) / 8;
          transform.add(0, means[block]);
          reader.seek(starts[block]);
          reader.readAc(table, transform);
          transform.finish(tile, y * TILE + x, TILE);
        }
      }
      tiles.set(index, tile);
    }
    return tile;
  }
}
