package org.likeness.kernel;

/** Lengths and roots of a stretch of a vector. */
public final class Norms {
  private Norms() {}

  /** The Euclidean length of {@code count} values. */
  public static double length(float[] values, int from, int count) {
    float a = 0;
    float b = 0;
    float c = 0;
    float d = 0;
    int i = from;
    for (; i + 4 <= from + count; i += 4) {
      a += values[i] * values[i];
      b += values[i + 1] * values[i + 1];
      c += values[i + 2] * values[i + 2];
      d += values[i + 3] * values[i + 3];
    }
    for (; i < from + count; i++) {
      a += values[i] * values[i];
    }
    return Math.sqrt((double) a + b + c + d);
  }

  /** Scales the values to the given length. Zeros stay zeros. */
  public static void toLength(float[] values, int from, int count, double length) {
    scale(values, from, count, (float) (length / Math.max(length(values, from, count), 1e-15)));
  }

  /** Multiplies the values by a factor. */
  public static void scale(float[] values, int from, int count, float factor) {
    for (int i = from; i < from + count; i++) {
      values[i] *= factor;
    }
  }

  /** Replaces each value v by sign(v)·|v|^power. */
  public static void signedPower(float[] values, int from, int count, double power) {
    if (power == 0.5) {
      for (int i = from; i < from + count; i++) {
        values[i] = Math.signum(values[i]) * (float) Math.sqrt(Math.abs(values[i]));
      }
    } else if (power != 1) {
      for (int i = from; i < from + count; i++) {
        values[i] = Math.signum(values[i]) * (float) Math.pow(Math.abs(values[i]), power);
      }
    }
  }

  /** The largest magnitude among the values. */
  public static float largest(float[] values, int from, int count) {
    int bits = 0;
    for (int i = from; i < from + count; i++) {
      bits = Math.max(bits, Float.floatToRawIntBits(values[i]) & Integer.MAX_VALUE);
    }
    return Float.intBitsToFloat(bits);
  }

  /** Rounds values to bytes, the largest to ±127, and returns the factor that restores them. */
  public static float quantize(float[] values, int from, int count, byte[] out, int at) {
    float scale = largest(values, from, count) / 127;
    float inverse = scale > 0 ? 1 / scale : 0;
    for (int i = 0; i < count; i++) {
      out[at + i] = (byte) Math.round(values[from + i] * inverse);
    }
    return scale;
  }
}
