package org.likeness.training.subspace;

import org.likeness.training.linalg.Matrix;
import org.likeness.training.linalg.Symmetric;

/** A way to learn, from labelled samples, the directions that tell people apart. Immutable. */
public sealed interface Discriminant {
  /** The directions, as rows: at most one fewer than there are classes. */
  Matrix learn(Matrix samples, Classes classes);

  /** Some directions, followed by the whitening of the samples' within-class scatter along them. */
  static Matrix whitenedWithin(
      Matrix directions, Matrix samples, Classes classes, double shrinkage) {
    Symmetric within = Scatter.of(samples.timesTransposed(directions), classes, 1).within();
    return within.shrunk(shrinkage).whitening().times(directions);
  }

  /**
   * Exponential discriminant analysis (Zhang and others, 2010): the leading eigenvectors of
   * exp(S_w)⁻¹·exp(S_b), of unit length. Each scatter is first brought to the Frobenius norm {@code
   * scale}, or its exponential would overflow.
   */
  record Exponential(int dimensions, double scale) implements Discriminant {
    @Override
    public Matrix learn(Matrix samples, Classes classes) {
      Scatter scatter = Scatter.of(samples, classes, 1);
      return exp(scatter.between())
          .eigen(exp(scatter.within()))
          .vectors()
          .top(Math.min(dimensions, classes.size() - 1))
          .unitRows();
    }

    private Symmetric exp(Symmetric scatter) {
      return scatter.times(scale / Math.max(scatter.norm(), Double.MIN_NORMAL * scale)).exp();
    }
  }

  /**
   * Fisher's linear discriminant, scaled so that the within-class scatter is the identity.
   *
   * @param shrinkage the share of the mean within-class variance that is added to each axis's
   * @param cap the most photos that a person counts for
   * @param damping c: an axis whose scatters have the ratio λ is scaled by √(λ/(λ + c))
   */
  record Linear(int dimensions, double shrinkage, int cap, double damping) implements Discriminant {
    @Override
    public Matrix learn(Matrix samples, Classes classes) {
      Scatter scatter = Scatter.of(samples, classes, cap);
      Symmetric.Eigen eigen = scatter.between().eigen(scatter.within().shrunk(shrinkage));
      return eigen
          .vectors()
          .top(Math.min(dimensions, classes.size() - 1))
          .scaleRows(
              r -> {
                double ratio = Math.max(eigen.values()[r], 1e-12);
                return Math.sqrt(ratio / (ratio + damping));
              });
    }
  }

  /**
   * Another discriminant followed by within-class covariance normalisation (Hatch, Kajarekar and
   * Stolcke, 2006): Bᵀ·Aᵀ with B·Bᵀ = W⁻¹. Any such B gives the same cosines as the Cholesky
   * factor.
   *
   * @param shrinkage the share of W's mean diagonal that is added to its diagonal
   */
  record Normalized(Discriminant first, double shrinkage) implements Discriminant {
    @Override
    public Matrix learn(Matrix samples, Classes classes) {
      return whitenedWithin(first.learn(samples, classes), samples, classes, shrinkage);
    }
  }
}
