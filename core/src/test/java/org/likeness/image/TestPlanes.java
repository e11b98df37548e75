package org.likeness.image;

import java.util.Random;
import java.util.function.IntBinaryOperator;
import org.likeness.testing.References;

/** Images and vectors for tests. */
public final class TestPlanes {
  private TestPlanes() {}

  public static Plane of(int width, int height, IntBinaryOperator level) {
    float[] values = new float[width * height];
    for (int i = 0; i < values.length; i++) {
      values[i] = level.applyAsInt(i % width, i / width);
    }
    return new Plane(width, height, values);
  }

  public static Plane noise(int width, int height, long seed) {
    Random random = new Random(seed);
    return of(width, height, (x, y) -> random.nextInt(256));
  }

  /** The image that the reference values were taken of. */
  public static Plane reference() {
    double[][] image = References.matrix("image");
    return of(image[0].length, image.length, (x, y) -> (int) image[y][x]);
  }

  public static float[] gaussian(int length, Random random) {
    float[] values = new float[length];
    for (int i = 0; i < length; i++) {
      values[i] = (float) random.nextGaussian();
    }
    return values;
  }

  /** The value at a place, or 0 outside the image. */
  public static double orZero(Plane image, int x, int y) {
    return x < 0 || y < 0 || x >= image.width() || y >= image.height() ? 0 : image.at(x, y);
  }
}
