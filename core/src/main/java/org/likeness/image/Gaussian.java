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
    float[] row = weights(across);
    float[] column = weights(down);
    int stride = image.width() + row.length - 1;
    Plane padded =
        image.window(
            -row.length / 2,
            -column.length / 2,
            stride,
            image.height() + column.length - 1,
            Border.REPLICATE);
    int count = Kernels.padded(stride * image.height());
    float[] half = new float[count + row.length];
    Kernels.ACTIVE.filter(
        column, padded.values(), 0, Taps.line(column.length, stride), count, half, 0, 0);
    Kernels.ACTIVE.filter(row, half, 0, Taps.line(row.length, 1), count, padded.values(), 0, 0);
    return padded.window(0, 0, image.width(), image.height(), Border.ZERO);
  }

  private static float[] weights(double deviation) {
    int radius = (int) Math.ceil(3 * deviation);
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
