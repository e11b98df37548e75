package org.likeness.photo;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.likeness.image.GrayImage;

/**
 * How stored pixels become upright: mirror them along either axis, then maybe swap the axes.
 * Immutable.
 */
record Orientation(boolean mirrorX, boolean mirrorY, boolean swap) {
  private static final int STRIP = 64;
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  /** The orientation with this EXIF number. Numbers outside 1 to 8 count as upright. */
  static Orientation ofExif(int number) {
    return new Orientation(
        number == 2 || number == 3 || number == 7 || number == 8,
        number == 3 || number == 4 || number == 6 || number == 7,
        number >= 5 && number <= 8);
  }

  static Orientation clockwise(int degrees) {
    return switch (Math.floorMod(degrees, 360)) {
      case 0 -> ofExif(1);
      case 90 -> ofExif(6);
      case 180 -> ofExif(3);
      case 270 -> ofExif(8);
      default -> throw new IllegalArgumentException(degrees + " is no multiple of 90 degrees");
    };
  }

  GrayImage apply(GrayImage image) {
    int width = image.width();
    int height = image.height();
    byte[] pixels = apply(image.pixels(), width, height, 1);
    return new GrayImage(swap ? height : width, swap ? width : height, pixels);
  }

  RgbImage apply(RgbImage image) {
    int width = image.width();
    int height = image.height();
    byte[] pixels = apply(image.pixels(), width, height, 3);
    return new RgbImage(swap ? height : width, swap ? width : height, pixels);
  }

  private byte[] apply(byte[] pixels, int width, int height, int channels) {
    if (!mirrorX && !mirrorY && !swap) {
      return pixels;
    }
    int alongRow = mirrorX ? -channels : channels;
    int alongColumn = (mirrorY ? -width : width) * channels;
    int origin = ((mirrorX ? width - 1 : 0) + (mirrorY ? (height - 1) * width : 0)) * channels;
    int columns = swap ? height : width;
    int rows = swap ? width : height;
    int stepX = swap ? alongColumn : alongRow;
    int stepY = swap ? alongRow : alongColumn;
    byte[] out = new byte[pixels.length];
    if (swap && channels == 1 && columns >= 8 && rows >= 8) {
      transpose(pixels, origin, stepX, stepY, out, columns);
      return out;
    }
    // Narrow strips keep the rows that a turn reads across in the cache.
    int strip = swap ? STRIP : columns;
    for (int left = 0; left < columns; left += strip) {
      int count = Math.min(strip, columns - left);
      for (int y = 0; y < rows; y++) {
        for (int channel = 0; channel < channels; channel++) {
          int from = origin + y * stepY + left * stepX + channel;
          int to = (y * columns + left) * channels + channel;
          for (int x = 0; x < count; x++) {
            out[to + x * channels] = pixels[from + x * stepX];
          }
        }
      }
    }
    return out;
  }

  /** Upright photos from phones are stored on their side, so their luma moves in 8×8 tiles. */
  private static void transpose(
      byte[] pixels, int origin, int stepX, int stepY, byte[] out, int columns) {
    int rows = out.length / columns;
    long[] tile = new long[8];
    for (int left = 0; left < columns; left += STRIP) {
      for (int top = 0; top < rows; top += 8) {
        for (int column = left; column < Math.min(left + STRIP, columns); column += 8) {
          // The last tile overlaps the one before it.
          int x = Math.min(column, columns - 8);
          int y = Math.min(top, rows - 8);
          int from = origin + x * stepX + (stepY > 0 ? y : -y - 7);
          for (int i = 0; i < 8; i++) {
            tile[i] = (long) LONGS.get(pixels, from + i * stepX);
          }
          transpose(tile);
          for (int i = 0; i < 8; i++) {
            LONGS.set(out, (stepY > 0 ? y + i : y + 7 - i) * columns + x, tile[i]);
          }
        }
      }
    }
  }

  // Swaps the off-diagonal quarters of each square of 8, then 4, then 2 bytes a side.
  private static void transpose(long[] tile) {
    for (int i = 0; i < 4; i++) {
      exchange(tile, i, 4, 0x00000000ffffffffL);
    }
    for (int i = 0; i < 4; i++) {
      exchange(tile, i + (i & 2), 2, 0x0000ffff0000ffffL);
    }
    for (int i = 0; i < 4; i++) {
      exchange(tile, 2 * i, 1, 0x00ff00ff00ff00ffL);
    }
  }

  private static void exchange(long[] tile, int row, int distance, long mask) {
    long changed = ((tile[row] >>> (8 * distance)) ^ tile[row + distance]) & mask;
    tile[row] ^= changed << (8 * distance);
    tile[row + distance] ^= changed;
  }
}
