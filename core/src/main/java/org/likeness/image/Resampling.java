package org.likeness.image;

/**
 * Bilinear resampling that blurs before it shrinks: whole factors by averaging squares, and the
 * rest by a Gaussian. Outside the image the nearest pixel repeats.
 */
public final class Resampling {
  private Resampling() {}

  /** The image stretched to a size. At its own size it is unchanged. */
  public static Plane resize(GrayImage image, int width, int height) {
    double across = (double) image.width() / width;
    double down = (double) image.height() / height;
    return sample(image, new Point(0, 0), new Point(across, 0), new Point(0, down), width, height);
  }

  /** An image of the given size, whose points {@code toSource} takes to those of {@code image}. */
  public static Plane warp(GrayImage image, Similarity toSource, int width, int height) {
    return sample(
        image,
        new Point(toSource.dx(), toSource.dy()),
        new Point(toSource.a(), toSource.b()),
        new Point(-toSource.b(), toSource.a()),
        width,
        height);
  }

  // The result's point (x, y) is the source's origin + x·right + y·down.
  private static Plane sample(
      GrayImage image, Point origin, Point right, Point down, int width, int height) {
    double stepAcross = Math.hypot(right.x(), right.y());
    double stepDown = Math.hypot(down.x(), down.y());
    int factor = (int) Math.max(1, Math.min(stepAcross, stepDown));
    double spanX = Math.abs(width * right.x()) + Math.abs(height * down.x());
    double spanY = Math.abs(width * right.y()) + Math.abs(height * down.y());
    int margin = 3 * factor;
    int left =
        (int) Math.floor(origin.x() + (width * right.x() + height * down.x() - spanX) / 2) - margin;
    int top =
        (int) Math.floor(origin.y() + (width * right.y() + height * down.y() - spanY) / 2) - margin;
    GrayImage window =
        image.window(left, top, (int) (spanX / factor) + 8, (int) (spanY / factor) + 8, factor);
    Plane source =
        Gaussian.blur(
            Plane.of(window), deviation(stepAcross / factor), deviation(stepDown / factor));

    float[] out = new float[width * height];
    for (int y = 0; y < height; y++) {
      double startX = (origin.x() - left + 0.5 * right.x() + (y + 0.5) * down.x()) / factor - 0.5;
      double startY = (origin.y() - top + 0.5 * right.y() + (y + 0.5) * down.y()) / factor - 0.5;
      sampleRow(
          source, startX, startY, right.x() / factor, right.y() / factor, out, y * width, width);
    }
    return new Plane(width, height, out);
  }

  // Positions are in fixed point, with 32 bits of fraction.
  private static void sampleRow(
      Plane source,
      double startX,
      double startY,
      double stepX,
      double stepY,
      float[] out,
      int at,
      int count) {
    float[] values = source.values();
    int stride = source.width();
    long x = Math.round(startX * 0x1p32);
    long y = Math.round(startY * 0x1p32);
    long dx = Math.round(stepX * 0x1p32);
    long dy = Math.round(stepY * 0x1p32);
    for (int i = 0; i < count; i++, x += dx, y += dy) {
      int corner = (int) (y >> 32) * stride + (int) (x >> 32);
      float across = ((int) x >>> 8) * 0x1p-24f;
      float upper = values[corner] + across * (values[corner + 1] - values[corner]);
      float lower =
          values[corner + stride]
              + across * (values[corner + stride + 1] - values[corner + stride]);
      out[at + i] = upper + ((int) y >>> 8) * 0x1p-24f * (lower - upper);
    }
  }

  /** Takes a pixel's own blur of half a pixel to half of the new, larger pixel. */
  private static double deviation(double step) {
    return step < 1.1 ? 0 : 0.5 * Math.sqrt(step * step - 1);
  }
}
