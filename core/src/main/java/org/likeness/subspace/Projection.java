package org.likeness.subspace;

import java.util.Arrays;
import org.likeness.kernel.Kernels;
import org.likeness.kernel.Norms;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/**
 * The map y = W·(x − mean), with W in eight bits a weight. W is cut into tiles of columns, and each
 * row of a tile has its own scale. Immutable and thread-safe.
 */
public final class Projection implements Subspace {
  static final String KIND = "projection";

  /** A tile of this many columns stays in the cache while a batch passes through it. */
  private static final int TILE = 2048;

  private final int inputs;
  private final byte[] weights;
  private final float[] scales;
  private final float[] bias;

  private Projection(int inputs, byte[] weights, float[] scales, float[] bias) {
    if ((long) inputs * bias.length != weights.length
        || scales.length != Math.ceilDiv(inputs, TILE) * bias.length) {
      throw new IllegalArgumentException("a projection's sizes disagree");
    }
    this.inputs = inputs;
    this.weights = weights;
    this.scales = scales;
    this.bias = bias;
  }

  /** Rounds the rows of W. The mean is subtracted exactly, so rounding touches only deviations. */
  public static Projection of(float[][] rows, float[] mean) {
    int inputs = mean.length;
    int outputs = rows.length;
    byte[] weights = new byte[Math.multiplyExact(inputs, outputs)];
    float[] scales = new float[Math.ceilDiv(inputs, TILE) * outputs];
    for (int from = 0; from < inputs; from += TILE) {
      int columns = Math.min(TILE, inputs - from);
      for (int r = 0; r < outputs; r++) {
        scales[from / TILE * outputs + r] =
            Norms.quantize(rows[r], from, columns, weights, from * outputs + r * columns);
      }
    }
    float[] bias = new Projection(inputs, weights, scales, new float[outputs]).apply(mean);
    Norms.scale(bias, 0, outputs, -1);
    return new Projection(inputs, weights, scales, bias);
  }

  @Override
  public int outputs() {
    return bias.length;
  }

  /** Projects one vector. */
  public float[] apply(float[] vector) {
    return apply(new float[][] {vector}, 0)[0];
  }

  @Override
  public float[][] apply(float[][] vectors, int offset) {
    int outputs = outputs();
    float[][] out = new float[vectors.length][];
    Arrays.setAll(out, i -> bias.clone());
    float[] dots = new float[outputs];
    for (int from = 0; from < inputs; from += TILE) {
      int columns = Math.min(TILE, inputs - from);
      for (int i = 0; i < vectors.length; i++) {
        Kernels.ACTIVE.dots(
            weights, from * outputs, outputs, columns, vectors[i], offset + from, dots);
        for (int r = 0; r < outputs; r++) {
          out[i][r] += dots[r] * scales[from / TILE * outputs + r];
        }
      }
    }
    return out;
  }

  @Override
  public void write(ModelOutput out) {
    out.text(KIND);
    out.integer(inputs);
    out.bytes(weights);
    out.floats(scales);
    out.floats(bias);
  }

  static Projection read(ModelInput in) {
    return new Projection(in.integer(), in.bytes(), in.floats(), in.floats());
  }
}
