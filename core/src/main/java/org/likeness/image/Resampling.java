package org.likeness.image;

import org.likeness.kernel.Kernels;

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
    Point[] firstRow = new Point[width];
    for (int x = 0; x < width; x++) {
      firstRow[x] = new Point((x + 0.5) * across, 0.5 * down);
    }
    return sample(image, firstRow, across, new Point(0, down), height);
  }

  /** An image of the given size, whose points {@code toSource} takes to those of {@code image}. */
  public static Plane warp(GrayImage image, Similarity toSource, int width, int height) {
    Point[] firstRow = new Point[width];
    for (int x = 0; x < width; x++) {
      firstRow[x] = toSource.apply(new Point(x + 0.5, 0.5));
    }
    return sweep(image, firstRow, new Point(-toSource.b(), toSource.a()), height);
  }

  /**
   * The image whose pixel (x, y) is centred on firstRow[x] + y·down of {@code image}. The row may
   * be curved; the blur takes its points to lie as far apart as the rows do.
   */
  public static Plane sweep(GrayImage image, Point[] firstRow, Point down, int height) {
    return sample(image, firstRow, Math.hypot(down.x(), down.y()), down, height);
  }

  private static Plane sample(
      GrayImage image, Point[] firstRow, double stepAcross, Point down, int height) {
    double stepDown = Math.hypot(down.x(), down.y());
    int factor = (int) Math.max(1, Math.min(stepAcross, stepDown));
    int width = firstRow.length;
    double[] xs = new double[width];
    double[] ys = new double[width];
    for (int x = 0; x < width; x++) {
      xs[x] = firstRow[x].x();
      ys[x] = firstRow[x].y();
    }
    double blurAcross = deviation(stepAcross / factor);
    double blurDown = deviation(stepDown / factor);
    Axis across = Axis.of(xs, down.x(), height, factor, Gaussian.radius(blurAcross));
    Axis along = Axis.of(ys, down.y(), height, factor, Gaussian.radius(blurDown));
    GrayImage window = image.window(across.start, along.start, across.size, along.size, factor);
    int room = window.pixels().length + Kernels.BLOCK;
    Plane source = Plane.of(window, Scratch.ofThread().floats(Scratch.Slot.WINDOW, room));
    Gaussian.blurInPlace(source, blurAcross, blurDown);

    float[] out = new float[width * height];
    for (int y = 0; y < height; y++) {
      sampleRow(
          source, across.places, y * across.step, along.places, y * along.step, out, y * width);
    }
    return new Plane(width, height, out);
  }

  private static void sampleRow(
      Plane source, long[] xs, long shiftX, long[] ys, long shiftY, float[] out, int at) {
    float[] values = source.values();
    int stride = source.width();
    for (int i = 0; i < xs.length; i++) {
      long x = xs[i] + shiftX;
      long y = ys[i] + shiftY;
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

  /**
   * One coordinate of the window that holds all samples.
   *
   * @param start where it starts in the image
   * @param size its length, once reduced
   * @param places the first row's samples in it once it is blurred, with 32 bits of fraction
   * @param step what each row adds to them
   */
  private record Axis(int start, int size, long[] places, long step) {
    static Axis of(double[] first, double step, int rows, int factor, int radius) {
      double least = first[0];
      double most = first[0];
      for (double place : first) {
        least = place < least ? place : least;
        most = place > most ? place : most;
      }
      double travel = (rows - 1) * step;
      double halfPixel = ((most - least) / Math.max(1, first.length - 1) + Math.abs(step)) / 2;
      int start = (int) Math.floor(least + Math.min(0, travel) - halfPixel + 1e-9) - factor;
      long[] places = new long[first.length];
      for (int i = 0; i < places.length; i++) {
        places[i] = Math.round(((first[i] - start) / factor - 0.5) * 0x1p32);
      }
      int size = (int) ((most + Math.max(0, travel) - start) / factor) + 3;
      return new Axis(
          start - radius * factor, size + 2 * radius, places, Math.round(step / factor * 0x1p32));
    }
  }
}
