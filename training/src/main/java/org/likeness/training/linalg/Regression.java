package org.likeness.training.linalg;

import java.util.Arrays;
import java.util.List;

/** Ridge regression with an intercept, over a stream of samples. Not thread-safe. */
public final class Regression {
  private final int inputs;
  private final float[][] products;
  private int samples;

  /** An empty regression from vectors of one length to those of another. */
  public Regression(int inputs, int outputs) {
    Heap.require(
        (long) (Float.BYTES + Double.BYTES) * inputs * inputs,
        "the " + inputs + " inputs of a regression",
        "lower teacher.axes");
    this.inputs = inputs;
    // The lower triangle of [1 X Y]ᵀ·[1 X Y].
    products = new float[1 + inputs + outputs][1 + inputs + outputs];
  }

  /** Adds samples, a row each. */
  public void add(Matrix x, Matrix y) {
    float[][] ones = new float[x.rows()][];
    Arrays.fill(ones, new float[] {1});
    Blas.Factor all = new Blas.Factor(Matrix.join(List.of(new Matrix(ones), x, y)).values(), false);
    Blas.addProduct(all.flipped(), all, true, products);
    samples += x.rows();
  }

  /** The weights, a row for each output, with this ridge on each input. */
  public Matrix solve(double[] ridge) {
    int outputs = products.length - 1 - inputs;
    double[] left = new double[Math.multiplyExact(inputs, inputs)];
    double[] right = new double[outputs * inputs];
    for (int r = 0; r < inputs + outputs; r++) {
      for (int c = 0; c <= Math.min(r, inputs - 1); c++) {
        double centred =
            products[1 + r][1 + c] - (double) products[1 + r][0] * products[1 + c][0] / samples;
        if (r < inputs) {
          left[r * inputs + c] = centred + (r == c ? ridge[r] : 0);
        } else {
          right[(r - inputs) * inputs + c] = centred;
        }
      }
    }
    Blas.solve(left, inputs, right);
    float[][] weights = new float[outputs][inputs];
    for (int i = 0; i < right.length; i++) {
      weights[i / inputs][i % inputs] = (float) right[i];
    }
    return new Matrix(weights);
  }
}
