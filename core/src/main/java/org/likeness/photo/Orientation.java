package org.likeness.photo;

import org.likeness.image.GrayImage;

/**
 * How stored pixels become upright: mirror them along either axis, then maybe swap the axes.
 * Immutable.
 */
record Orientation(boolean mirrorX, boolean mirrorY, boolean swap) {
  private static final int TILE = 64;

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
    // Narrow strips keep the rows that a turn reads across in the cache.
    int strip = swap ? TILE : columns;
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
}
