package org.likeness.image;

import org.likeness.kernel.Kernels;
import org.likeness.kernel.Norms;

/** Gaussian blur, cut off at three deviations, with a replicated border. */
public final class Gaussian {
  private Gaussian() {}

  /** The image blurred with these deviations, in pixels. A deviation of 0 leaves an axis alone. */
  public static Plane blur(Plane image, double across, double down) {
    if (across == 0 && down == 0) {
      return image;
    }
    int left = radius(across);
    int top = radius(down);
    Plane padded =
        image.window(
            -left, -top, image.width() + 2 * left, image.height() + 2 * top, Border.REPLICATE);
    blurInPlace(padded, across, down);
    return padded.window(0, 0, image.width(), image.height(), Border.ZERO);
  }

  /** How far the blur reaches. */
  static int radius(double deviation) {
    return (int) Math.ceil(3 * deviation);
  }

  /**
   * Blurs the pixels that lie a radius or more inside an image, and moves them up and left by that
   * much. A block of room must follow the image.
   */
  static void blurInPlace(Plane image, double across, double down) {
    if (across == 0 && down == 0) {
      return;
    }
    float[] row = weights(across);
    float[] column = weights(down);
    int stride = image.width();
    int count = Kernels.padded(stride * (image.height() - column.length + 1));
    float[] half = Scratch.ofThread().floats(Scratch.Slot.BLURRED, count + row.length);
    Kernels.ACTIVE.filter(
        column, image.values(), 0, Taps.line(column.length, stride), count, half, 0, 0);
    Kernels.ACTIVE.filter(row, half, 0, Taps.line(row.length, 1), count, image.values(), 0, 0);
  }

  private static float[] weights(double deviation) {
    int radius = radius(deviation);
    float[] weights = new float[2 * radius + 1];
    double sum = 0;
    for (int i = -radius; i <= radius; i++) {
      weights[i + radius] = i == 0 ? 1 : (float) Math.exp(-0.5 * i * i / (deviation * deviation));
      sum += weights[i + radius];
    }
    Norms.scale(weights, 0, weights.length, (float) (1 / sum));
    return weights;
  }
}
