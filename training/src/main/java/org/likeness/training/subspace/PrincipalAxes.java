package org.likeness.training.subspace;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.likeness.subspace.Projection;
import org.likeness.subspace.SparseProjection;
import org.likeness.subspace.Subspace;
import org.likeness.subspace.WithRemainder;
import org.likeness.training.linalg.Matrix;
import org.likeness.training.linalg.Symmetric;

/**
 * The directions in which samples vary most. Do not write to the arrays.
 *
 * @param axes rows of unit length, the widest first
 * @param variances the samples' variance along each axis
 */
public record PrincipalAxes(float[] mean, Matrix axes, double[] variances) {
  /** An axis with less than this share of the first one's variance is rounding noise. */
  private static final double NOISE = 1e-6;

  /** Up to this size an eigenproblem is solved whole. */
  private static final int EXACT = 1500;

  /**
   * At most {@code count} axes of the rows of {@code samples}, which are centred in place. Small
   * problems are solved exactly, through the covariance or Gram matrix, and large ones by
   * randomised subspace iteration (Halko, Martinsson and Tropp, 2011).
   */
  public static PrincipalAxes of(Matrix samples, int count, long seed) {
    float[] mean = samples.mean();
    samples.subtract(mean);
    int width = count + Math.max(16, count / 8);
    int smaller = Math.min(samples.rows(), samples.columns());
    boolean exact = smaller <= Math.max(EXACT, 2 * width);
    Symmetric.Eigen found;
    if (exact && samples.columns() == smaller) {
      found = samples.scatter().eigen();
    } else if (exact) {
      found = rowSpace(samples, count);
    } else {
      Matrix sketch =
          Matrix.gaussian(width, samples.rows(), new SplittableRandom(seed)).times(samples);
      Matrix range =
          rowSpace(rowSpace(sketch, width).vectors().timesTransposed(samples), width).vectors();
      found = rowSpace(range.times(samples), count);
    }
    int kept = Math.min(Math.min(count, found.rank(NOISE)), Math.max(1, samples.rows() - 1));
    return new PrincipalAxes(
        mean,
        found.vectors().top(kept),
        Arrays.stream(found.values(), 0, kept).map(value -> value / samples.rows()).toArray());
  }

  /** The leading eigenvectors of AᵀA, from the smaller A·Aᵀ. */
  private static Symmetric.Eigen rowSpace(Matrix a, int count) {
    Symmetric.Eigen gram = a.gram().eigen();
    int kept = Math.min(count, gram.rank(NOISE));
    return new Symmetric.Eigen(
        Arrays.copyOf(gram.values(), kept), gram.vectors().top(kept).times(a).unitRows());
  }

  /** The coordinates of samples from which the mean has been subtracted. */
  public Matrix coordinates(Matrix centred) {
    return centred.timesTransposed(axes);
  }

  /** The projection onto these axes, followed by a map of their coordinates. */
  public Projection then(Matrix map) {
    return Projection.of(map.times(axes).values(), mean);
  }

  /** As {@link #then}, in half the bytes, and faster for vectors that are mostly zero. */
  public SparseProjection thenSparse(Matrix map) {
    return SparseProjection.of(map.times(axes).values(), mean);
  }

  /**
   * The projection onto these axes, each divided by its deviation to the given power.
   *
   * @param remainder the weight, beside the last axis's, of what the axes leave of a sample; 0
   *     drops it
   */
  public Subspace whitened(double power, double remainder) {
    double[] gains =
        Arrays.stream(variances).map(v -> Math.pow(Math.max(v, 1e-20), -power / 2)).toArray();
    Projection projection = Projection.of(axes.copy().scaleRows(r -> gains[r]).values(), mean);
    return remainder == 0
        ? projection
        : WithRemainder.of(
            projection, axes.values(), gains, mean, Math.sqrt(remainder) * gains[gains.length - 1]);
  }
}
