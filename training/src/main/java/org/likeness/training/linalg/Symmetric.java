package org.likeness.training.linalg;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A symmetric matrix of doubles. Immutable and thread-safe. */
public final class Symmetric {
  /** Eigenvalues, the largest first, and an eigenvector for each as a row. */
  public record Eigen(double[] values, Matrix vectors) {
    /** How many eigenvalues exceed this share of the largest; at least one. */
    public int rank(double share) {
      return (int)
          Math.max(1, Arrays.stream(values).filter(value -> value > share * values[0]).count());
    }
  }

  /** Gives a matrix's entries. */
  @FunctionalInterface
  public interface Entries {
    /** The entry in a row and a column that is not to its right. */
    double at(int row, int column);
  }

  private final int size;
  private final double[] values;

  private Symmetric(int size, double[] values) {
    this.size = size;
    this.values = values;
  }

  /** The matrix with this lower triangle. */
  public static Symmetric of(int size, Entries entries) {
    double[] values = new double[Math.multiplyExact(size, size)];
    for (int r = 0; r < size; r++) {
      for (int c = 0; c <= r; c++) {
        values[r * size + c] = entries.at(r, c);
        values[c * size + r] = values[r * size + c];
      }
    }
    return new Symmetric(size, values);
  }

  static Symmetric of(float[][] rows) {
    return of(rows.length, (r, c) -> rows[r][c]);
  }

  /** The number of rows. */
  public int size() {
    return size;
  }

  /** One entry. */
  public double at(int row, int column) {
    return values[row * size + column];
  }

  /** The mean of the diagonal. */
  public double meanDiagonal() {
    return IntStream.range(0, size).mapToDouble(i -> at(i, i)).sum() / size;
  }

  /** The Frobenius norm. */
  public double norm() {
    return Math.sqrt(Arrays.stream(values).map(value -> value * value).sum());
  }

  /** This matrix times a number. */
  public Symmetric times(double factor) {
    return new Symmetric(size, Arrays.stream(values).map(value -> value * factor).toArray());
  }

  /** This matrix plus a multiple of another. */
  public Symmetric plus(double factor, Symmetric other) {
    double[] sum = values.clone();
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * other.values[i];
    }
    return new Symmetric(size, sum);
  }

  /**
   * This matrix with a share of its mean diagonal added to the diagonal. Zero becomes the identity.
   */
  public Symmetric shrunk(double share) {
    double mean = meanDiagonal();
    double ridge = mean > 0 ? share * mean : 1;
    return of(size, (r, c) -> at(r, c) + (r == c ? ridge : 0));
  }

  /** The eigenvalues, and eigenvectors of unit length. */
  public Eigen eigen() {
    return decompose(null);
  }

  /** The solutions of A·v = λ·B·v for a positive definite B, scaled so that vᵀ·B·v = 1. */
  public Eigen eigen(Symmetric b) {
    return decompose(b.values.clone());
  }

  /** The matrix exponential, V·exp(Λ)·Vᵀ. */
  public Symmetric exp() {
    double[] vectors = values.clone();
    double[] eigenvalues = Blas.eigen(vectors, null, size);
    for (int r = 0; r < size; r++) {
      double root = Math.exp(eigenvalues[r] / 2);
      for (int c = 0; c < size; c++) {
        vectors[r * size + c] *= root;
      }
    }
    double[] lower = Blas.square(vectors, size);
    return of(size, (r, c) -> lower[r * size + c]);
  }

  /** The X with A·X = B, for a positive definite A. */
  public Matrix solve(Matrix b) {
    double[] columns = new double[size * b.columns()];
    Arrays.setAll(columns, i -> b.row(i % size)[i / size]);
    Blas.solve(values.clone(), size, columns);
    float[][] x = new float[size][b.columns()];
    for (int i = 0; i < columns.length; i++) {
      x[i % size][i / size] = (float) columns[i];
    }
    return new Matrix(x);
  }

  /** Rows R with R·A·Rᵀ = I, for a positive definite A. */
  public Matrix whitening() {
    Eigen eigen = eigen();
    return eigen.vectors.scaleRows(r -> 1 / Math.sqrt(eigen.values[r]));
  }

  private Eigen decompose(double @Nullable [] b) {
    double[] vectors = values.clone();
    double[] rising = Blas.eigen(vectors, b, size);
    double[] falling = new double[size];
    float[][] rows = new float[size][size];
    for (int r = 0; r < size; r++) {
      falling[r] = rising[size - 1 - r];
      for (int c = 0; c < size; c++) {
        rows[r][c] = (float) vectors[(size - 1 - r) * size + c];
      }
    }
    return new Eigen(falling, new Matrix(rows));
  }
}
