package org.likeness.subspace;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.likeness.kernel.Norms;
import org.likeness.store.ModelOutput;

/**
 * A projection onto a few axes, followed by a sketch of what they leave of the vector. Axes learned
 * from a few people hold little of anybody else's face, and the sketch keeps the rest. It folds the
 * vector onto itself with random signs, which preserves dot products on average and needs no
 * matrix. Immutable and thread-safe.
 */
public final class WithRemainder implements Subspace {
  static final String KIND = "with-remainder";

  /** The sketch's length. A prime, so that it shares no period with cells or codewords. */
  private static final int SIZE = 997;

  private final Subspace axes;
  private final byte[] signs;

  /** The sketch of the mean, and then of each axis for one unit of its coordinate. */
  private final float[] known;

  private final float gain;

  WithRemainder(Subspace axes, byte[] signs, float[] known, float gain) {
    this.axes = axes;
    this.signs = signs;
    this.known = known;
    this.gain = gain;
  }

  /**
   * Adds the remainder to a projection.
   *
   * @param units the projection's rows at unit length; they are orthogonal
   * @param lengths the rows' own lengths
   * @param gain what the remainder is multiplied by
   */
  public static WithRemainder of(
      Projection projection, float[][] units, double[] lengths, float[] mean, double gain) {
    byte[] signs = new byte[mean.length];
    SplittableRandom random = new SplittableRandom(0);
    for (int i = 0; i < signs.length; i++) {
      signs[i] = (byte) (random.nextBoolean() ? 1 : -1);
    }
    float[] known = Arrays.copyOf(sketch(signs, mean, 0), (1 + units.length) * SIZE);
    for (int r = 0; r < units.length; r++) {
      System.arraycopy(sketch(signs, units[r], 0), 0, known, (1 + r) * SIZE, SIZE);
      Norms.scale(known, (1 + r) * SIZE, SIZE, (float) (1 / lengths[r]));
    }
    return new WithRemainder(projection, signs, known, (float) gain);
  }

  @Override
  public int outputs() {
    return axes.outputs() + SIZE;
  }

  @Override
  public float[][] apply(float[][] vectors, int offset) {
    float[][] out = axes.apply(vectors, offset);
    int count = axes.outputs();
    for (int i = 0; i < out.length; i++) {
      float[] rest = sketch(signs, vectors[i], offset);
      for (int r = 0; r <= count; r++) {
        float coordinate = r == 0 ? 1 : out[i][r - 1];
        for (int s = 0; s < SIZE; s++) {
          rest[s] -= coordinate * known[r * SIZE + s];
        }
      }
      Norms.scale(rest, 0, SIZE, gain);
      out[i] = Arrays.copyOf(out[i], outputs());
      System.arraycopy(rest, 0, out[i], count, SIZE);
    }
    return out;
  }

  private static float[] sketch(byte[] signs, float[] vector, int offset) {
    float[] sketch = new float[SIZE];
    for (int from = 0; from < signs.length; from += SIZE) {
      int length = Math.min(SIZE, signs.length - from);
      for (int s = 0; s < length; s++) {
        sketch[s] += signs[from + s] * vector[offset + from + s];
      }
    }
    return sketch;
  }

  @Override
  public void write(ModelOutput out) {
    out.text(KIND);
    axes.write(out);
    out.bytes(signs);
    out.floats(known);
    out.real(gain);
  }
}
