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

  private final QuarterPlane quarter;
  private final Channel channel;
  private final CodedData data;
  private final HuffmanTable table;
  private final int blocksAcross;
  private final int[] starts;
  private final short[] means;
  private final int tilesAcross;
  private final AtomicReferenceArray<byte @Nullable []> tiles;

  IndexedPlane(BlockIndex index) {
    quarter = new QuarterPlane(index);
    channel = index.channel();
    data = index.data();
    table = index.member().ac();
    blocksAcross = channel.blocksAcross;
    starts = index.starts();
    means = index.means();
    tilesAcross = Math.ceilDiv(8 * blocksAcross, TILE);
    tiles =
        new AtomicReferenceArray<>(
            tilesAcross * Math.ceilDiv(8 * (starts.length / blocksAcross), TILE));
  }

  /** The width in pixels. */
  public int width() {
    return channel.width;
  }

  /** The height in pixels. */
  public int height() {
    return channel.height;
  }

  /**
   * A rectangle inside the image at 1/{@code unit} of its size.
   *
   * @param unit 1, 4 or 8; a pixel is close to the mean of a square of that side
   */
  public GrayImage region(int left, int top, int width, int height, int unit) throws IOException {
    return switch (unit) {
      case 8 -> blockMeans(left, top, width, height);
      case 4 -> quarter.region(left, top, width, height);
      default -> pixels(left, top, width, height);
    };
  }

  private GrayImage blockMeans(int left, int top, int width, int height) {
    byte[] out = new byte[width * height];
    int step = channel.steps[0];
    for (int y = 0; y < height; y++) {
      int first = (top + y) * blocksAcross + left;
      for (int x = 0; x < width; x++) {
        int level = (means[first + x] * step + 8 * 128 + 4) >> 3;
        out[y * width + x] = (byte) Math.min(255, Math.max(0, level));
      }
    }
    return new GrayImage(width, height, out);
  }

  private GrayImage pixels(int left, int top, int width, int height) throws IOException {
    byte[] out = new byte[width * height];
    CodedData reader = data.share();
    InverseDct transform = new InverseDct(channel.steps);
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
