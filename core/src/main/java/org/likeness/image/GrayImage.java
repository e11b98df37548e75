package org.likeness.image;

import java.util.Arrays;

/**
 * Eight-bit grey pixels, row by row. The array is shared, not copied: the image is safe to use from
 * several threads as long as nobody writes to it.
 */
public record GrayImage(int width, int height, byte[] pixels) {
  /** Checks that the pixels fill the size. */
  public GrayImage {
    if (width < 1 || height < 1 || (long) width * height != pixels.length) {
      throw new IllegalArgumentException(
          pixels.length + " pixels do not make a " + width + "×" + height + " image");
    }
  }

  /** The grey level, 0 to 255, in column {@code x} of row {@code y}. */
  public int at(int x, int y) {
    return pixels[y * width + x] & 0xff;
  }

  /**
   * A window of this image, reduced by averaging squares of {@code factor} pixels a side. Outside
   * the image the nearest pixel repeats. The size is that of the result.
   */
  public GrayImage window(int left, int top, int columns, int rows, int factor) {
    byte[] out = new byte[columns * rows];
    if (factor == 1 && left >= 0 && left <= width - columns) {
      for (int y = 0; y < rows; y++) {
        int row = Math.clamp((long) top + y, 0, height - 1) * width;
        System.arraycopy(pixels, row + left, out, y * columns, columns);
      }
      return new GrayImage(columns, rows, out);
    }
    int span = columns * factor;
    int[] sums = new int[span];
    int from = Math.clamp(-left, 0, span);
    int to = Math.clamp((long) width - left, from, span);
    int area = factor * factor;
    for (int y = 0; y < rows; y++) {
      Arrays.fill(sums, 0);
      for (int line = 0; line < factor; line++) {
        int row = Math.clamp(top + (long) y * factor + line, 0, height - 1) * width;
        for (int x = 0; x < from; x++) {
          sums[x] += pixels[row] & 0xff;
        }
        for (int x = from; x < to; x++) {
          sums[x] += pixels[row + left + x] & 0xff;
        }
        for (int x = to; x < span; x++) {
          sums[x] += pixels[row + width - 1] & 0xff;
        }
      }
      for (int x = 0; x < columns; x++) {
        int sum = area / 2;
        for (int i = 0; i < factor; i++) {
          sum += sums[x * factor + i];
        }
        out[y * columns + x] = (byte) (factor == 1 ? sum : sum / area);
      }
    }
    return new GrayImage(columns, rows, out);
  }
}
