package org.likeness.image;

import org.likeness.kernel.Kernels;

/**
 * An image of floats, row by row. The array is shared, not copied, and may be longer than the
 * image. Safe to use from several threads as long as nobody writes to it.
 */
public record Plane(int width, int height, float[] values) {
  /** Checks that the values fill the size. */
  public Plane {
    if (width < 1 || height < 1 || (long) width * height > values.length) {
      throw new IllegalArgumentException(
          values.length + " values do not make a " + width + "×" + height + " image");
    }
  }

  /** The grey levels of an image, 0 to 255. */
  public static Plane of(GrayImage image) {
    return of(image, new float[image.pixels().length]);
  }

  /** The same, at the start of a given array. */
  static Plane of(GrayImage image, float[] values) {
    byte[] pixels = image.pixels();
    for (int i = 0; i < pixels.length; i++) {
      values[i] = pixels[i] & 0xff;
    }
    return new Plane(image.width(), image.height(), values);
  }

  /** The value in column {@code x} of row {@code y}. */
  public float at(int x, int y) {
    return values[y * width + x];
  }

  /** The image with a margin all round, and room after it for the kernels to overrun. */
  public Plane padded(int margin, Border border) {
    return window(-margin, -margin, width + 2 * margin, height + 2 * margin, border);
  }

  /** A window that may reach outside the image, with room after it for the kernels to overrun. */
  public Plane window(int left, int top, int columns, int rows, Border border) {
    float[] out = new float[columns * rows + 2 * Kernels.BLOCK];
    int from = Math.clamp(-left, 0, columns);
    int to = Math.clamp((long) width - left, from, columns);
    for (int y = 0; y < rows; y++) {
      int row = border.index(top + y, height);
      if (row < 0) {
        continue;
      }
      if (from < to) {
        System.arraycopy(values, row * width + left + from, out, y * columns + from, to - from);
      }
      if (border != Border.ZERO) {
        for (int x = 0; x < from; x++) {
          out[y * columns + x] = at(border.index(left + x, width), row);
        }
        for (int x = to; x < columns; x++) {
          out[y * columns + x] = at(border.index(left + x, width), row);
        }
      }
    }
    return new Plane(columns, rows, out);
  }

  /** The image with left and right swapped. */
  public Plane mirrored() {
    float[] out = new float[width * height];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        out[y * width + x] = values[y * width + width - 1 - x];
      }
    }
    return new Plane(width, height, out);
  }

  /** The image in eight bits, rounded and clipped to 0 to 255. */
  public GrayImage toGray() {
    byte[] pixels = new byte[width * height];
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = (byte) Math.clamp(Math.round(values[i]), 0, 255);
    }
    return new GrayImage(width, height, pixels);
  }
}
