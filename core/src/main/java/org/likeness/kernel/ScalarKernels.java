package org.likeness.kernel;

import java.util.Arrays;

/**
 * The kernels in plain Java. The JIT vectorises a loop only if all of its float arrays are read at
 * the same index, which is why rows are first copied out.
 */
final class ScalarKernels implements Kernels {
  private static final int CHUNK = 1024;

  @Override
  public void filter(
      float[] weights, float[] source, int from, int[] taps, int count, float[] out, int stride) {
    int length = taps.length;
    float[][] sums = new float[weights.length / length][Math.min(count, CHUNK)];
    float[][] rows = new float[4][Math.min(count, CHUNK)];
    float[] four = new float[4];
    for (int x = 0; x < count; x += CHUNK) {
      int size = Math.min(CHUNK, count - x);
      for (int t = 0; t < length; t += 4) {
        int used = Math.min(4, length - t);
        for (int i = 0; i < used; i++) {
          System.arraycopy(source, from + taps[t + i] + x, rows[i], 0, size);
        }
        for (int f = 0; f < sums.length; f++) {
          for (int i = 0; i < 4; i++) {
            four[i] = i < used ? weights[f * length + t + i] : 0;
          }
          addFour(four, rows[0], rows[1], rows[2], rows[3], size, sums[f]);
        }
      }
      for (int f = 0; f < sums.length; f++) {
        System.arraycopy(sums[f], 0, out, f * stride + x, size);
        Arrays.fill(sums[f], 0);
      }
    }
  }

  private static void addFour(
      float[] weights, float[] a, float[] b, float[] c, float[] d, int size, float[] sum) {
    float wa = weights[0];
    float wb = weights[1];
    float wc = weights[2];
    float wd = weights[3];
    for (int x = 0; x < size; x++) {
      sum[x] += (wa * a[x] + wb * b[x]) + (wc * c[x] + wd * d[x]);
    }
  }

  @Override
  public void difference(
      float[] source, int a, int b, int count, boolean root, float[] out, int at) {
    float[] row = Arrays.copyOfRange(source, a, a + count);
    float[] other = Arrays.copyOfRange(source, b, b + count);
    for (int x = 0; x < count; x++) {
      row[x] -= other[x];
    }
    for (int x = 0; root && x < count; x++) {
      row[x] = Math.signum(row[x]) * (float) Math.sqrt(Math.abs(row[x]));
    }
    System.arraycopy(row, 0, out, at, count);
  }

  @Override
  public void signBits(
      float[] planes, int bits, int stride, int count, float threshold, int[] codes, int at) {
    Arrays.fill(codes, at, at + count, 0);
    for (int p = 0; p < bits; p++) {
      for (int x = 0; x < count; x++) {
        codes[at + x] |= (Float.floatToRawIntBits(threshold - planes[p * stride + x]) >>> 31) << p;
      }
    }
  }

  @Override
  public void neighbourBit(
      float[] source, int from, int[] taps, float[] weights, int bit, int count, int[] codes) {
    float[] center = Arrays.copyOfRange(source, from, from + count);
    float[] row = new float[count];
    float[] sum = new float[count];
    for (int t = 0; t < taps.length; t++) {
      System.arraycopy(source, from + taps[t], row, 0, count);
      float weight = weights[t];
      for (int x = 0; x < count; x++) {
        sum[x] += (row[x] - center[x]) * weight;
      }
    }
    for (int x = 0; x < count; x++) {
      codes[x] |= ~(Float.floatToRawIntBits(sum[x]) >> 31) & bit;
    }
  }

  @Override
  public void argmin(float[] planes, int rows, int stride, int count, int[] winners) {
    // Integers that sort as the floats do allow a choice without a branch.
    int[] least = new int[count];
    Arrays.fill(least, Integer.MAX_VALUE);
    for (int r = 0; r < rows; r++) {
      for (int x = 0; x < count; x++) {
        int bits = Float.floatToRawIntBits(planes[r * stride + x]);
        int lower = Math.min(bits ^ ((bits >> 31) >>> 1), least[x]);
        int changed = (lower - least[x]) | (least[x] - lower);
        winners[x] += (r - winners[x]) & (changed >> 31);
        least[x] = lower;
      }
    }
  }

  @Override
  public void dots(
      byte[] matrix, int offset, int rows, int columns, float[] vector, int from, float[] out) {
    // A sum of floats must keep its order, but one of integers can be vectorised. So the vector is
    // scaled by a power of two to 14 bits, which is exact for whole numbers such as a template's.
    float largest = 0;
    for (int c = 0; c < columns; c++) {
      largest = Math.max(largest, Math.abs(vector[from + c]));
    }
    float scale = largest == 0 ? 1 : Math.scalb(1f, 13 - Math.getExponent(largest));
    int[] whole = new int[columns];
    for (int c = 0; c < columns; c++) {
      whole[c] = Math.round(vector[from + c] * scale);
    }
    for (int r = 0; r < rows; r++) {
      long sum = 0;
      for (int c = 0; c < columns; c += CHUNK) {
        sum += dot(matrix, offset + r * columns, whole, c, Math.min(columns, c + CHUNK));
      }
      out[r] = sum / scale;
    }
  }

  private static int dot(byte[] matrix, int row, int[] vector, int from, int to) {
    int sum = 0;
    for (int c = from; c < to; c++) {
      sum += matrix[row + c] * vector[c];
    }
    return sum;
  }
}
