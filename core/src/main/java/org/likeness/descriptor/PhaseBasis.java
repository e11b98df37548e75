package org.likeness.descriptor;

import java.util.Arrays;

/**
 * LPQ's eight filters as sums of nine separable ones: each of 1, cos and −sin down the window,
 * times each of them across it.
 */
record PhaseBasis(int window, double frequency) {
  /** Re and Im of F(a, 0), F(0, a), F(a, a) and F(a, −a), by product 3·down + across. */
  private static final int[][] FOURIER = {
    {0, 1, 0, 0, 0, 0, 0, 0, 0},
    {0, 0, 1, 0, 0, 0, 0, 0, 0},
    {0, 0, 0, 1, 0, 0, 0, 0, 0},
    {0, 0, 0, 0, 0, 0, 1, 0, 0},
    {0, 0, 0, 0, 1, 0, 0, 0, -1},
    {0, 0, 0, 0, 0, 1, 0, 1, 0},
    {0, 0, 0, 0, 1, 0, 0, 0, 1},
    {0, 0, 0, 0, 0, -1, 0, 1, 0}
  };

  /** Ones, and the real and imaginary parts of exp(−2πi·a·x). */
  double[][] waves() {
    double[][] waves = new double[3][window];
    for (int i = 0; i < window; i++) {
      int x = i - window / 2;
      waves[0][i] = 1;
      waves[1][i] = Math.cos(2 * Math.PI * frequency * x);
      waves[2][i] = -Math.sin(2 * Math.PI * frequency * x);
    }
    return waves;
  }

  /** The 8×9 matrix from the products to the coefficients, decorrelated unless ρ is 0. */
  float[] mixing(double correlation) {
    double[][] axes =
        correlation == 0 ? Jacobi.identity(8) : Jacobi.eigenvectors(covariance(correlation));
    float[] mixing = new float[8 * 9];
    for (int i = 0; i < mixing.length; i++) {
      double sum = 0;
      for (int k = 0; k < 8; k++) {
        sum += axes[i / 9][k] * FOURIER[k][i % 9];
      }
      mixing[i] = (float) sum;
    }
    return mixing;
  }

  /** A·W·C·Wᵀ·A, where C is ρ to the distance and A, just off the identity, parts equal axes. */
  private double[][] covariance(double correlation) {
    double[][] waves = waves();
    int area = window * window;
    double[][] filters = new double[8][area];
    for (int k = 0; k < 8; k++) {
      for (int i = 0; i < area; i++) {
        for (int p = 0; p < 9; p++) {
          filters[k][i] +=
              (1 + (7 - k) * 1e-6)
                  * FOURIER[k][p]
                  * waves[p / 3][i / window]
                  * waves[p % 3][i % window];
        }
      }
    }
    double[] byOffset = new double[area];
    Arrays.setAll(
        byOffset, i -> Math.pow(correlation, Math.hypot(Math.floorDiv(i, window), i % window)));
    double[][] covariance = new double[8][8];
    for (int k = 0; k < 8; k++) {
      for (int i = 0; i < area; i++) {
        double sum = 0;
        for (int j = 0; j < area; j++) {
          sum +=
              filters[k][j]
                  * byOffset[
                      Math.abs(i / window - j / window) * window
                          + Math.abs(i % window - j % window)];
        }
        for (int m = 0; m < 8; m++) {
          covariance[k][m] += sum * filters[m][i];
        }
      }
    }
    return covariance;
  }
}
