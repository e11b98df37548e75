package org.likeness.training.descriptor;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.likeness.descriptor.Bsif;
import org.likeness.image.Plane;
import org.likeness.training.linalg.Matrix;
import org.likeness.training.linalg.Symmetric;

/**
 * Learns BSIF's filters: patches less their own mean are whitened to one dimension a bit, and
 * turned by symmetric FastICA (Hyvärinen, 1999) until the responses are as independent as possible.
 */
public final class IndependentFilters {
  private static final int ITERATIONS = 100;
  private static final double SETTLED = 1e-5;

  private IndependentFilters() {}

  /** Filters learned from {@code patches} random patches of the images. */
  public static Bsif learn(List<Plane> images, int size, int bits, int patches, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    float[][] samples = new float[patches][];
    Arrays.setAll(
        samples, i -> patch(images.get((int) ((long) i * images.size() / patches)), size, random));
    Matrix centred = new Matrix(samples);
    Symmetric.Eigen eigen = centred.subtract(centred.mean()).scatter().shrunk(1e-6).eigen();
    Matrix whitening =
        eigen.vectors().top(bits).scaleRows(r -> Math.sqrt(patches / eigen.values()[r]));
    return new Bsif(
        size, unmixing(whitening.timesTransposed(centred), random).times(whitening).flat());
  }

  /**
   * The rotation that makes the rows of {@code white}, one for each dimension, most independent.
   */
  static Matrix unmixing(Matrix white, RandomGenerator random) {
    Matrix rotation = orthogonal(Matrix.gaussian(white.rows(), white.rows(), random));
    for (int iteration = 0; iteration < ITERATIONS; iteration++) {
      // w ← E[z·g(wᵀz)] − E[g′(wᵀz)]·w, for g(u) = u/√(1 + u²): tanh's shape without its cost.
      Matrix responses = rotation.times(white);
      double[] slopes =
          Arrays.stream(responses.values()).mapToDouble(IndependentFilters::squash).toArray();
      Matrix next = responses.timesTransposed(white);
      for (int r = 0; r < next.rows(); r++) {
        for (int c = 0; c < next.rows(); c++) {
          next.row(r)[c] -= (float) (slopes[r] * rotation.row(r)[c]);
        }
      }
      next = orthogonal(next);
      Matrix agreement = next.timesTransposed(rotation);
      rotation = next;
      if (IntStream.range(0, next.rows())
          .allMatch(r -> Math.abs(agreement.row(r)[r]) > 1 - SETTLED)) {
        break;
      }
    }
    return rotation;
  }

  /** Applies g in place, and returns the sum of g′. */
  private static double squash(float[] responses) {
    float slopes = 0;
    for (int i = 0; i < responses.length; i++) {
      float inverse = 1 / (float) Math.sqrt(1 + responses[i] * responses[i]);
      responses[i] *= inverse;
      slopes += inverse * inverse * inverse;
    }
    return slopes;
  }

  /** (W·Wᵀ)^(−1/2)·W. */
  private static Matrix orthogonal(Matrix rows) {
    Symmetric.Eigen eigen = rows.gram().shrunk(1e-6).eigen();
    Matrix half = eigen.vectors().scaleRows(r -> Math.pow(eigen.values()[r], -0.25));
    return half.transposedTimes(half).times(rows);
  }

  /** A random patch, less its mean. */
  static float[] patch(Plane image, int size, RandomGenerator random) {
    int left = random.nextInt(image.width() - size + 1);
    int top = random.nextInt(image.height() - size + 1);
    float[] patch = new float[size * size];
    for (int i = 0; i < patch.length; i++) {
      patch[i] = image.at(left + i % size, top + i / size);
    }
    subtractMean(patch);
    return patch;
  }

  static void subtractMean(float[] values) {
    float sum = 0;
    for (float value : values) {
      sum += value;
    }
    for (int i = 0; i < values.length; i++) {
      values[i] -= sum / values.length;
    }
  }
}
