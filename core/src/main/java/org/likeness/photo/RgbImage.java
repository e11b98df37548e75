package org.likeness.photo;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import org.likeness.image.GrayImage;
import org.likeness.image.Point;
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
    float[] sum = new float[3];
    for (int y = 0, at = 0; y < rows; y++) {
      for (int x = 0; x < columns; x++) {
        Arrays.fill(sum, 0);
        for (int j = 0; j < side; j++) {
          for (int i = 0; i < side; i++) {
            addSample(toSource.apply(new Point(x + (i + 0.5) / side, y + (j + 0.5) / side)), sum);
          }
        }
        for (float channel : sum) {
          out[at++] = (byte) (int) (channel / (side * side) + 0.5f);
        }
      }
    }
    return new RgbImage(columns, rows, out);
  }

  private void addSample(Point point, float[] sum) {
    double x = Math.clamp(point.x() - 0.5, 0, width - 1);
    double y = Math.clamp(point.y() - 0.5, 0, height - 1);
    int left = (int) x;
    int top = (int) y;
    float across = (float) (x - left);
    float down = (float) (y - top);
    int right = left + 1 < width ? 3 : 0;
    int below = top + 1 < height ? 3 * width : 0;
    for (int channel = 0, at = 3 * (top * width + left); channel < 3; channel++, at++) {
      float upper = between(at, at + right, across);
      sum[channel] += upper + down * (between(at + below, at + below + right, across) - upper);
    }
  }

  private float between(int first, int second, float share) {
    return (pixels[first] & 0xff) + share * ((pixels[second] & 0xff) - (pixels[first] & 0xff));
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
