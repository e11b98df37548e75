package org.likeness.kernel;

import java.util.Arrays;

/**
 * The kernels in plain Java. The JIT vectorises a loop only if all of its float arrays are read at
 * the same index, which is why rows are first copied out.
 */
final class ScalarKernels implements Kernels {
  private static final int CHUNK = 1024;
  private static final ThreadLocal<float[][]> ROWS =
      ThreadLocal.withInitial(() -> new float[4][CHUNK]);

  @Override
  public void filter(
      float[] weights,
      float[] source,
      int from,
      int[] taps,
      int count,
      float[] out,
      int at,
      int stride) {
    if (count <= 2 * BLOCK && weights.length == taps.length) {
      shortFilter(weights, source, from, taps, count, out, at);
      return;
    }
    int length = taps.length;
    float[][] sums = new float[weights.length / length][];
    Arrays.setAll(sums, f -> new float[Math.min(count, CHUNK)]);
    float[][] rows = ROWS.get();
    float[] four = new float[4];
    for (int x = 0; x < count; x += CHUNK) {
      int size = Math.min(CHUNK, count - x);
      for (int t = 0; t < length; t += 4) {
        int used = Math.min(4, length - t);
        for (int i = 0; i < 4; i++) {
          System.arraycopy(source, from + taps[Math.min(t + i, length - 1)] + x, rows[i], 0, size);
        }
        for (int f = 0; f < sums.length; f++) {
          for (int i = 0; i < 4; i++) {
            four[i] = i < used ? weights[f * length + t + i] : 0;
          }
          addFour(four, rows[0], rows[1], rows[2], rows[3], size, sums[f]);
        }
      }
      for (int f = 0; f < sums.length; f++) {
        System.arraycopy(sums[f], 0, out, at + f * stride + x, size);
        Arrays.fill(sums[f], 0);
      }
    }
  }

  /** One filter over a row that is too short to be worth copying. */
  private static void shortFilter(
      float[] weights, float[] source, int from, int[] taps, int count, float[] out, int at) {
    for (int x = 0; x < count; x += 4) {
      float a = 0;
      float b = 0;
      float c = 0;
      float d = 0;
      for (int t = 0; t < taps.length; t++) {
        int place = from + taps[t] + x;
        a += weights[t] * source[place];
        b += weights[t] * source[place + 1];
        c += weights[t] * source[place + 2];
        d += weights[t] * source[place + 3];
      }
      out[at + x] = a;
      out[at + x + 1] = b;
      out[at + x + 2] = c;
      out[at + x + 3] = d;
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
      float[] planes,
      int from,
      int bits,
      int stride,
      int count,
      float threshold,
      int[] codes,
      int at) {
    float[] row = new float[count];
    int[] code = new int[count];
    for (int p = bits - 1; p >= 0; p--) {
      System.arraycopy(planes, from + p * stride, row, 0, count);
      for (int x = 0; x < count; x++) {
        code[x] = (code[x] << 1) | (Float.floatToRawIntBits(threshold - row[x]) >>> 31);
      }
    }
    System.arraycopy(code, 0, codes, at, count);
  }

  @Override
  public void neighbourBits(
      float[] source,
      int from,
      int stride,
      int[] corners,
      float[] weights,
      int count,
      int[] codes) {
    float[][] rows = ROWS.get();
    int[] code = new int[CHUNK];
    for (int x = 0; x < count; x += CHUNK) {
      int size = Math.min(CHUNK, count - x);
      System.arraycopy(source, from + x, rows[0], 0, size);
      Arrays.fill(code, 0);
      for (int p = corners.length - 1; p >= 0; p--) {
        Arrays.fill(rows[2], 0);
        for (int t = 0; t < 4; t++) {
          if (weights[4 * p + t] != 0) {
            System.arraycopy(
                source, from + corners[p] + t / 2 * stride + t % 2 + x, rows[1], 0, size);
            addDifference(rows[1], rows[0], weights[4 * p + t], rows[2]);
          }
        }
        appendBit(rows[2], code);
      }
      System.arraycopy(code, 0, codes, x, size);
    }
  }

  private static void addDifference(float[] row, float[] center, float weight, float[] sum) {
    for (int x = 0; x < CHUNK; x++) {
      sum[x] += (row[x] - center[x]) * weight;
    }
  }

  private static void appendBit(float[] sum, int[] code) {
    for (int x = 0; x < CHUNK; x++) {
      code[x] = (code[x] << 1) | (~Float.floatToRawIntBits(sum[x]) >>> 31);
    }
  }

  @Override
  public void least(float[] planes, int rows, int stride, int count, int[][] ranked) {
    int mask = Integer.highestOneBit(2 * rows - 1) - 1;
    int[][] keys = new int[rows][];
    float[] row = new float[count];
    for (int r = 0; r < rows; r++) {
      System.arraycopy(planes, r * stride, row, 0, count);
      keys[r] = keys(row, mask, r);
    }
    int[] passed = new int[count];
    for (int[] winners : ranked) {
      Arrays.fill(winners, Integer.MAX_VALUE);
      for (int[] key : keys) {
        for (int x = 0; x < count; x++) {
          winners[x] = Math.min(winners[x], key[x] - passed[x]);
        }
      }
      for (int x = 0; x < count; x++) {
        int key = winners[x] + passed[x];
        winners[x] = key & mask;
        passed[x] = key + 1 + Integer.MIN_VALUE;
      }
    }
  }

  private static int[] keys(float[] row, int mask, int number) {
    int[] keys = new int[row.length];
    for (int x = 0; x < row.length; x++) {
      int bits = Float.floatToRawIntBits(row[x]);
      keys[x] = ((bits ^ ((bits >> 31) >>> 1)) & ~mask) | number;
    }
    return keys;
  }

  @Override
  public void unitColumns(float[] planes, int rows, int stride, int count) {
    float[] row = new float[count];
    float[] factors = new float[count];
    for (int d = 0; d < rows; d++) {
      System.arraycopy(planes, d * stride, row, 0, count);
      for (int i = 0; i < count; i++) {
        factors[i] += row[i] * row[i];
      }
    }
    for (int i = 0; i < count; i++) {
      factors[i] = 1 / (float) Math.sqrt(factors[i] + FLAT);
    }
    for (int d = 0; d < rows; d++) {
      System.arraycopy(planes, d * stride, row, 0, count);
      for (int i = 0; i < count; i++) {
        row[i] *= factors[i];
      }
      System.arraycopy(row, 0, planes, d * stride, count);
    }
  }

  @Override
  public void transpose(float[] planes, int rows, int stride, int count, float[] out) {
    for (int x = 0; x < count; x++) {
      for (int r = 0; r < rows; r++) {
        out[x * rows + r] = planes[r * stride + x];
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

  @Override
  public void nibbleSums(
      byte[] table, int width, int[] rows, float[] weights, int count, float[] out) {
    byte[] row = new byte[width];
    float[] low = Arrays.copyOfRange(out, width, 2 * width);
    for (int i = 0; i < count; i++) {
      System.arraycopy(table, rows[i], row, 0, width);
      addNibbles(row, weights[i], out, low);
    }
    System.arraycopy(low, 0, out, width, width);
  }

  private static void addNibbles(byte[] row, float weight, float[] whole, float[] low) {
    for (int c = 0; c < row.length; c++) {
      int both = row[c];
      whole[c] += weight * (float) both;
      low[c] += weight * (float) (both & 15);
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
