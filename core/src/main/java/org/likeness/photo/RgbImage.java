package org.likeness.photo;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import org.likeness.image.GrayImage;
import org.likeness.image.Similarity;

/**
 * sRGB pixels, row by row, three bytes each: red, green, blue. The array is shared, not copied: the
 * image is safe to use from several threads as long as nobody writes to it.
 */
public record RgbImage(int width, int height, byte[] pixels) {
  /** Checks that the pixels fill the size. */
  public RgbImage {
    if (width < 1 || height < 1 || 3L * width * height != pixels.length) {
      throw new IllegalArgumentException(
          pixels.length + " bytes do not make a " + width + "×" + height + " RGB image");
    }
  }

  /** A grey image with each level in all three channels. */
  public static RgbImage of(GrayImage gray) {
    byte[] levels = gray.pixels();
    byte[] pixels = new byte[3 * levels.length];
    for (int i = 0; i < levels.length; i++) {
      pixels[3 * i] = levels[i];
      pixels[3 * i + 1] = levels[i];
      pixels[3 * i + 2] = levels[i];
    }
    return new RgbImage(gray.width(), gray.height(), pixels);
  }

  /** The colour in column {@code x} of row {@code y}, as 0xRRGGBB. */
  public int at(int x, int y) {
    int at = 3 * (y * width + x);
    return (pixels[at] & 0xff) << 16 | (pixels[at + 1] & 0xff) << 8 | (pixels[at + 2] & 0xff);
  }

  /** The luma, as JPEG defines it: 0.299 R + 0.587 G + 0.114 B. */
  public GrayImage gray() {
    byte[] levels = new byte[width * height];
    toLuma(pixels, levels, 0, levels.length);
    return new GrayImage(width, height, levels);
  }

  /** A new {@link BufferedImage#TYPE_INT_RGB} image of these pixels. */
  public BufferedImage toImage() {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    int[] packed = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        packed[y * width + x] = at(x, y);
      }
    }
    return image;
  }

  /** As {@link GrayImage#window}, in each channel. */
  public RgbImage window(int left, int top, int columns, int rows, int factor) {
    byte[] out = new byte[3 * columns * rows];
    if (factor == 1 && left >= 0 && top >= 0 && left + columns <= width && top + rows <= height) {
      for (int y = 0; y < rows; y++) {
        System.arraycopy(pixels, 3 * ((top + y) * width + left), out, 3 * y * columns, 3 * columns);
      }
      return new RgbImage(columns, rows, out);
    }
    int from = Math.clamp(left, 0, width - 1);
    int last = Math.clamp(left + (long) columns * factor - 1, from, width - 1) - from;
    int[] sums = new int[3 * (last + 1)];
    float share = 1f / (factor * factor);
    for (int y = 0, at = 0; y < rows; y++) {
      Arrays.fill(sums, 0);
      for (int line = 0; line < factor; line++) {
        int row = 3 * (Math.clamp(top + (long) y * factor + line, 0, height - 1) * width + from);
        for (int i = 0; i < sums.length; i++) {
          sums[i] += pixels[row + i] & 0xff;
        }
      }
      for (int x = 0; x < columns; x++) {
        int red = 0;
        int green = 0;
        int blue = 0;
        for (int i = 0; i < factor; i++) {
          int column = 3 * Math.min(Math.max(left - from + x * factor + i, 0), last);
          red += sums[column];
          green += sums[column + 1];
          blue += sums[column + 2];
        }
        out[at++] = (byte) (int) (red * share + 0.5f);
        out[at++] = (byte) (int) (green * share + 0.5f);
        out[at++] = (byte) (int) (blue * share + 0.5f);
      }
    }
    return new RgbImage(columns, rows, out);
  }

  /**
   * A turned and scaled part of this image. Each pixel is the mean of enough bilinear samples to
   * cover its area, so that shrinking does not alias. Outside the image the nearest pixel repeats.
   *
   * @param toSource takes a position in the result to its position in this image
   */
  public RgbImage crop(Similarity toSource, int columns, int rows) {
    int side = Math.clamp(Math.round(toSource.scale()), 1, 16);
    byte[] out = new byte[3 * columns * rows];
    // Positions are in fixed point, with 32 bits of fraction, and count from a pixel's middle.
    long a = Math.round(toSource.a() / side * 0x1p32);
    long b = Math.round(toSource.b() / side * 0x1p32);
    long startX = Math.round((toSource.dx() - 0.5) * 0x1p32) + (a - b) / 2;
    long startY = Math.round((toSource.dy() - 0.5) * 0x1p32) + (a + b) / 2;
    int[] sums = new int[3 * columns];
    long share = Math.round(0x1p28 / (side * side));
    for (int y = 0; y < rows; y++) {
      Arrays.fill(sums, 0);
      for (int line = y * side; line < (y + 1) * side; line++) {
        for (int i = 0; i < side; i++) {
          addSamples(
              startX + a * i - b * line, startY + b * i + a * line, a * side, b * side, sums);
        }
      }
      for (int i = 0; i < sums.length; i++) {
        out[y * sums.length + i] = (byte) ((sums[i] * share + (1L << 39)) >> 40);
      }
    }
    return new RgbImage(columns, rows, out);
  }

  // Weights have six bits each way, so the three channels fit side by side in one long.
  private void addSamples(long startX, long startY, long stepX, long stepY, int[] sums) {
    long x = startX + (1 << 25);
    long y = startY + (1 << 25);
    for (int i = 0; i < sums.length; i += 3, x += stepX, y += stepY) {
      int left = (int) (x >> 32);
      int top = (int) (y >> 32);
      int first = 3 * Math.max(0, Math.min(left, width - 1));
      int second = left < 0 || left >= width - 1 ? first : first + 3;
      int upper = 3 * width * Math.max(0, Math.min(top, height - 1));
      int lower = top < 0 || top >= height - 1 ? upper : upper + 3 * width;
      int across = (int) x >>> 26;
      int down = (int) y >>> 26;
      long mix =
          (packed(upper + first) * (64 - across) + packed(upper + second) * across) * (64 - down)
              + (packed(lower + first) * (64 - across) + packed(lower + second) * across) * down;
      sums[i] += (int) mix & 0xfffff;
      sums[i + 1] += (int) (mix >> 20) & 0xfffff;
      sums[i + 2] += (int) (mix >> 40);
    }
  }

  private long packed(int at) {
    return (pixels[at] & 0xffL) | (pixels[at + 1] & 0xffL) << 20 | (pixels[at + 2] & 0xffL) << 40;
  }

  static void toLuma(byte[] rgb, byte[] levels, int offset, int count) {
    for (int i = 0; i < count; i++) {
      int sum =
          19595 * (rgb[3 * i] & 0xff)
              + 38470 * (rgb[3 * i + 1] & 0xff)
              + 7471 * (rgb[3 * i + 2] & 0xff);
      levels[offset + i] = (byte) ((sum + 32768) >> 16);
    }
  }
}
