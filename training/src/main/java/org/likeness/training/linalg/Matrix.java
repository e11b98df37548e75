package org.likeness.training.linalg;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import org.likeness.kernel.Norms;

/**
 * A matrix of floats, as an array of rows that is shared, not copied. Products use all cores. Safe
 * to use from several threads as long as nobody writes to it.
 */
public record Matrix(float[][] values) {
  /** A matrix of these rows. */
  public static Matrix of(List<float[]> rows) {
    return new Matrix(rows.toArray(float[][]::new));
  }

  /** Independent standard normal entries. */
  public static Matrix gaussian(int rows, int columns, RandomGenerator random) {
    float[][] values = new float[rows][columns];
    for (float[] row : values) {
      for (int c = 0; c < columns; c++) {
        row[c] = (float) random.nextGaussian();
      }
    }
    return new Matrix(values);
  }

  /** The identity matrix. */
  public static Matrix identity(int size) {
    float[][] values = new float[size][size];
    for (int i = 0; i < size; i++) {
      values[i][i] = 1;
    }
    return new Matrix(values);
  }

  /** The matrices side by side. */
  public static Matrix join(List<Matrix> parts) {
    float[][] out =
        new float[parts.getFirst().rows()][parts.stream().mapToInt(Matrix::columns).sum()];
    int at = 0;
    for (Matrix part : parts) {
      for (int r = 0; r < out.length; r++) {
        System.arraycopy(part.row(r), 0, out[r], at, part.columns());
      }
      at += part.columns();
    }
    return new Matrix(out);
  }

  /** The number of rows. */
  public int rows() {
    return values.length;
  }

  /** The number of columns. */
  public int columns() {
    return values[0].length;
  }

  /** One row, not copied. */
  public float[] row(int index) {
    return values[index];
  }

  /** The first rows, at most {@code count}, not copied. */
  public Matrix top(int count) {
    return new Matrix(Arrays.copyOf(values, Math.min(count, rows())));
  }

  /** A copy of some columns. */
  public Matrix columns(int from, int count) {
    return new Matrix(
        Arrays.stream(values)
            .map(row -> Arrays.copyOfRange(row, from, from + count))
            .toArray(float[][]::new));
  }

  /** A·B. */
  public Matrix times(Matrix other) {
    return new Matrix(Blas.multiply(factor(), other.factor(), false));
  }

  /** A·Bᵀ. */
  public Matrix timesTransposed(Matrix other) {
    return new Matrix(Blas.multiply(factor(), other.factor().flipped(), false));
  }

  /** Aᵀ·B. */
  public Matrix transposedTimes(Matrix other) {
    return new Matrix(Blas.multiply(factor().flipped(), other.factor(), false));
  }

  /** A·Aᵀ: the dot products of the rows. */
  public Symmetric gram() {
    return Symmetric.of(Blas.multiply(factor(), factor().flipped(), true));
  }

  /** Aᵀ·A: the sum of each row times itself. */
  public Symmetric scatter() {
    return Symmetric.of(Blas.multiply(factor().flipped(), factor(), true));
  }

  /** The mean row. */
  public float[] mean() {
    double[] sum = new double[columns()];
    for (float[] row : values) {
      for (int c = 0; c < sum.length; c++) {
        sum[c] += row[c];
      }
    }
    float[] mean = new float[sum.length];
    for (int c = 0; c < sum.length; c++) {
      mean[c] = (float) (sum[c] / rows());
    }
    return mean;
  }

  /** Subtracts a vector from every row, in place. */
  public Matrix subtract(float[] vector) {
    for (float[] row : values) {
      for (int c = 0; c < vector.length; c++) {
        row[c] -= vector[c];
      }
    }
    return this;
  }

  /** Adds a matrix of the same shape, in place. */
  public Matrix add(Matrix other) {
    for (int r = 0; r < rows(); r++) {
      for (int c = 0; c < columns(); c++) {
        values[r][c] += other.values[r][c];
      }
    }
    return this;
  }

  /** Multiplies each row by its factor, in place. */
  public Matrix scaleRows(IntToDoubleFunction factor) {
    for (int r = 0; r < rows(); r++) {
      Norms.scale(values[r], 0, columns(), (float) factor.applyAsDouble(r));
    }
    return this;
  }

  /** Scales each row to unit length, in place. */
  public Matrix unitRows() {
    for (float[] row : values) {
      Norms.toLength(row, 0, row.length, 1);
    }
    return this;
  }

  /** A copy that shares nothing. */
  public Matrix copy() {
    return new Matrix(Arrays.stream(values).map(float[]::clone).toArray(float[][]::new));
  }

  /** The rows, one after another. */
  public float[] flat() {
    float[] flat = new float[rows() * columns()];
    for (int r = 0; r < rows(); r++) {
      System.arraycopy(values[r], 0, flat, r * columns(), columns());
    }
    return flat;
  }

  private Blas.Factor factor() {
    return new Blas.Factor(values, false);
  }
}
