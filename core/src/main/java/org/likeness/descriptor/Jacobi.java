package org.likeness.descriptor;

import java.util.Arrays;

/** Eigenvectors of a small symmetric matrix by Jacobi rotations, since core has no LAPACK. */
final class Jacobi {
  private static final int SWEEPS = 20;

  private Jacobi() {}

  static double[][] identity(int size) {
    double[][] identity = new double[size][size];
    for (int i = 0; i < size; i++) {
      identity[i][i] = 1;
    }
    return identity;
  }

  /** Rows, by falling eigenvalue, each with its largest entry positive. Overwrites the matrix. */
  static double[][] eigenvectors(double[][] matrix) {
    int size = matrix.length;
    double[][] vectors = identity(size);
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      for (int p = 0; p < size; p++) {
        for (int q = p + 1; q < size; q++) {
          double angle = 0.5 * Math.atan2(2 * matrix[p][q], matrix[p][p] - matrix[q][q]);
          rotate(matrix[p], matrix[q], angle);
          for (double[] row : matrix) {
            double first = row[p];
            row[p] = Math.cos(angle) * first + Math.sin(angle) * row[q];
            row[q] = Math.cos(angle) * row[q] - Math.sin(angle) * first;
          }
          rotate(vectors[p], vectors[q], angle);
        }
      }
    }
    // Each rotation leaves the larger value first, so the diagonal ends up sorted.
    for (double[] vector : vectors) {
      double largest = Arrays.stream(vector).reduce(0, (a, b) -> Math.abs(b) > Math.abs(a) ? b : a);
      Arrays.setAll(vector, i -> vector[i] * Math.signum(largest));
    }
    return vectors;
  }

  private static void rotate(double[] first, double[] second, double angle) {
    for (int i = 0; i < first.length; i++) {
      double a = first[i];
      first[i] = Math.cos(angle) * a + Math.sin(angle) * second[i];
      second[i] = Math.cos(angle) * second[i] - Math.sin(angle) * a;
    }
  }
}
