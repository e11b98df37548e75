package org.likeness.subspace;

import org.likeness.kernel.Kernels;
import org.likeness.kernel.Norms;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/**
 * The map y = W·(x − mean) for long vectors that are mostly zero, such as histograms. W is held
 * column by column, so only the columns that a vector uses are read. A weight has four bits, a
 * scale for its column and a gain for its row. Their rounding errors are independent, and average
 * out over thousands of inputs. Immutable and thread-safe.
 */
public final class SparseProjection implements Subspace {
  static final String KIND = "sparse-projection";

  /** Inputs taken at a time, so that their columns stay in the cache. */
  private static final int TILE = 512;

  /** Level q, from 0 to 15, stands for q − 7.5. */
  private static final float MIDDLE = 7.5f;

  /** The bytes of a column. Byte c holds output c's level less 8, above output width + c's. */
  private final int width;

  private final byte[] levels;
  private final float[] scales;
  private final float[] gains;
  private final float[] bias;

  private SparseProjection(byte[] levels, float[] scales, float[] gains, float[] bias) {
    width = width(gains.length);
    if ((long) scales.length * width + Kernels.BLOCK != levels.length
        || bias.length != gains.length) {
      throw new IllegalArgumentException("a projection's sizes disagree");
    }
    this.levels = levels;
    this.scales = scales;
    this.gains = gains;
    this.bias = bias;
  }

  /** Rounds the rows of W. The mean is subtracted exactly, so rounding touches only deviations. */
  public static SparseProjection of(float[][] rows, float[] mean) {
    int width = width(rows.length);
    float[] gains = new float[rows.length];
    for (int r = 0; r < rows.length; r++) {
      gains[r] = (float) Math.max(Norms.length(rows[r], 0, mean.length), Float.MIN_NORMAL);
    }
    byte[] levels = new byte[Math.addExact(Math.multiplyExact(mean.length, width), Kernels.BLOCK)];
    float[] scales = new float[mean.length];
    float[] column = new float[2 * width];
    for (int input = 0; input < mean.length; input++) {
      for (int r = 0; r < rows.length; r++) {
        column[r] = rows[r][input] / gains[r];
      }
      scales[input] = Math.max(Norms.largest(column, 0, rows.length) / 8, Float.MIN_NORMAL);
      for (int c = 0; c < width; c++) {
        int high = level(column[c] / scales[input]) - 8;
        levels[input * width + c] = (byte) (high << 4 | level(column[width + c] / scales[input]));
      }
    }
    float[] bias =
        new SparseProjection(levels, scales, gains, new float[rows.length]).apply(mean, 0);
    Norms.scale(bias, 0, bias.length, -1);
    return new SparseProjection(levels, scales, gains, bias);
  }

  private static int width(int outputs) {
    return Kernels.padded(Math.ceilDiv(outputs, 2));
  }

  private static int level(float weight) {
    return Math.clamp(Math.round(weight + MIDDLE), 0, 15);
  }

  @Override
  public int outputs() {
    return bias.length;
  }

  @Override
  public float[][] apply(float[][] vectors, int offset) {
    float[][] out = new float[vectors.length][];
    for (int i = 0; i < out.length; i++) {
      out[i] = apply(vectors[i], offset);
    }
    return out;
  }

  private float[] apply(float[] vector, int offset) {
    int[] used = new int[TILE];
    float[] weights = new float[TILE];
    byte[] fetched = new byte[TILE];
    float[] sums = new float[2 * width];
    double total = 0;
    for (int from = 0; from < scales.length; from += TILE) {
      int count = nonZero(vector, offset, from, Math.min(scales.length, from + TILE), used);
      for (int i = 0; i < count; i++) {
        weights[i] = vector[offset + used[i]] * scales[used[i]];
        total += weights[i];
        used[i] *= width;
        // Nothing reads this. So short a loop has many columns on their way from memory at once.
        fetched[i] = (byte) (levels[used[i]] ^ levels[used[i] + width - 1]);
      }
      Kernels.ACTIVE.nibbleSums(levels, width, used, weights, count, sums);
    }
    float[] out = new float[bias.length];
    for (int r = 0; r < out.length; r++) {
      double sum = r < width ? (sums[r] - sums[width + r]) / 16 + 8 * total : sums[r];
      out[r] = (float) (sum - MIDDLE * total) * gains[r] + bias[r];
    }
    return out;
  }

  /** Lists the inputs that are not zero, without a branch that could be mispredicted. */
  private static int nonZero(float[] vector, int offset, int from, int to, int[] inputs) {
    int count = 0;
    for (int input = from; input < to; input++) {
      inputs[count] = input;
      count += -(Float.floatToRawIntBits(vector[offset + input]) & Integer.MAX_VALUE) >>> 31;
    }
    return count;
  }

  @Override
  public void write(ModelOutput out) {
    out.text(KIND);
    out.bytes(levels);
    out.floats(scales);
    out.floats(gains);
    out.floats(bias);
  }

  static SparseProjection read(ModelInput in) {
    return new SparseProjection(in.bytes(), in.floats(), in.floats(), in.floats());
  }
}
