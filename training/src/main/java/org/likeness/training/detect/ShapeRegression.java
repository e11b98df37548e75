package org.likeness.training.detect;

import java.util.Arrays;
import java.util.List;
import org.likeness.detect.Forest;
import org.likeness.detect.ShapeFeatures;
import org.likeness.detect.ShapeStage;
import org.likeness.training.linalg.Matrix;
import org.likeness.training.linalg.Moments;
import org.likeness.training.linalg.Symmetric;

/** Fits a stage's linear map by ridge regression, and rounds it to bytes. */
final class ShapeRegression {
  private static final int OUTPUTS = ShapeFeatures.COORDINATES;

  /** Added to the variance of every feature. */
  private static final double RIDGE = 30;

  private ShapeRegression() {}

  /** The stage whose answers to {@code values} come nearest to {@code corrections}. */
  static ShapeStage fit(ShapeFeatures features, List<byte[]> values, List<float[]> corrections) {
    int size = features.size();
    int count = values.size();
    double[] mean = new double[size + OUTPUTS];
    for (int n = 0; n < count; n++) {
      float[] row = joined(values.get(n), corrections.get(n));
      for (int i = 0; i < mean.length; i++) {
        mean[i] += row[i];
      }
    }
    Arrays.setAll(mean, i -> mean[i] / count);
    Moments moments = new Moments(mean.length);
    for (int n = 0; n < count; n++) {
      float[] row = joined(values.get(n), corrections.get(n));
      for (int i = 0; i < mean.length; i++) {
        row[i] -= (float) mean[i];
      }
      moments.add(row);
    }
    Symmetric sum = moments.sum();
    float[][] cross = new float[OUTPUTS][size];
    for (int out = 0; out < OUTPUTS; out++) {
      for (int i = 0; i < size; i++) {
        cross[out][i] = (float) sum.at(size + out, i);
      }
    }
    // R·A·Rᵀ = I, so the inverse of A is Rᵀ·R.
    Matrix root =
        Symmetric.of(size, (r, c) -> sum.at(r, c) + (r == c ? RIDGE * count : 0)).whitening();
    return rounded(features, new Matrix(cross).timesTransposed(root).times(root), mean);
  }

  private static float[] joined(byte[] values, float[] correction) {
    float[] row = new float[values.length + OUTPUTS];
    for (int i = 0; i < values.length; i++) {
      row[i] = values[i];
    }
    System.arraycopy(correction, 0, row, values.length, OUTPUTS);
    return row;
  }

  private static ShapeStage rounded(ShapeFeatures features, Matrix solution, double[] mean) {
    int size = features.size();
    byte[] weights = new byte[OUTPUTS * size];
    float[] scales = new float[OUTPUTS];
    float[] constants = new float[OUTPUTS];
    for (int out = 0; out < OUTPUTS; out++) {
      float[] row = solution.row(out);
      for (float weight : row) {
        scales[out] = Math.max(scales[out], Math.abs(weight) / 127);
      }
      double constant = mean[size + out];
      for (int i = 0; i < size; i++) {
        weights[out * size + i] = (byte) Math.round(row[i] / scales[out]);
        constant -= mean[i] * weights[out * size + i] * scales[out];
      }
      constants[out] = (float) constant;
    }
    return new ShapeStage(features, weights, scales, constants, Forest.empty(1));
  }
}
