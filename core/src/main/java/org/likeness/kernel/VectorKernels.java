package org.likeness.kernel;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/** The kernels on the Vector API. Loaded only where the JVM has it. */
final class VectorKernels implements Kernels {
  static final VectorSpecies<Float> FLOATS =
      FloatVector.SPECIES_PREFERRED.length() > BLOCK / 4
          ? FloatVector.SPECIES_512
          : FloatVector.SPECIES_PREFERRED;
  static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
  static final int LANES = FLOATS.length();

  /** No species is narrower than eight bytes, so with four lanes half of each load goes unused. */
  static final VectorSpecies<Byte> BYTES =
      VectorSpecies.of(byte.class, VectorShape.forBitSize(Math.max(64, 8 * LANES)));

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
    int filters = weights.length / taps.length;
    for (int x = 0; x < count; x += 4 * LANES) {
      int f = 0;
      for (; f + 2 <= filters; f += 2) {
        twoFilters(
            weights, f * taps.length, source, from + x, taps, out, at + f * stride + x, stride);
      }
      if (f < filters) {
        oneFilter(weights, f * taps.length, source, from + x, taps, out, at + f * stride + x);
      }
    }
  }

  // Eight sums in registers hide the latency of the multiply-add, and fit AVX2's sixteen.
  private static void twoFilters(
      float[] weights,
      int first,
      float[] source,
      int from,
      int[] taps,
      float[] out,
      int at,
      int stride) {
    FloatVector a0 = FloatVector.zero(FLOATS);
    FloatVector a1 = a0;
    FloatVector a2 = a0;
    FloatVector a3 = a0;
    FloatVector b0 = a0;
    FloatVector b1 = a0;
    FloatVector b2 = a0;
    FloatVector b3 = a0;
    for (int t = 0; t < taps.length; t++) {
      int place = from + taps[t];
      FloatVector a = FloatVector.broadcast(FLOATS, weights[first + t]);
      FloatVector b = FloatVector.broadcast(FLOATS, weights[first + taps.length + t]);
      FloatVector x0 = FloatVector.fromArray(FLOATS, source, place);
      a0 = x0.fma(a, a0);
      b0 = x0.fma(b, b0);
      FloatVector x1 = FloatVector.fromArray(FLOATS, source, place + LANES);
      a1 = x1.fma(a, a1);
      b1 = x1.fma(b, b1);
      FloatVector x2 = FloatVector.fromArray(FLOATS, source, place + 2 * LANES);
      a2 = x2.fma(a, a2);
      b2 = x2.fma(b, b2);
      FloatVector x3 = FloatVector.fromArray(FLOATS, source, place + 3 * LANES);
      a3 = x3.fma(a, a3);
      b3 = x3.fma(b, b3);
    }
    a0.intoArray(out, at);
    a1.intoArray(out, at + LANES);
    a2.intoArray(out, at + 2 * LANES);
    a3.intoArray(out, at + 3 * LANES);
    b0.intoArray(out, at + stride);
    b1.intoArray(out, at + stride + LANES);
    b2.intoArray(out, at + stride + 2 * LANES);
    b3.intoArray(out, at + stride + 3 * LANES);
  }

  private static void oneFilter(
      float[] weights, int first, float[] source, int from, int[] taps, float[] out, int at) {
    FloatVector a0 = FloatVector.zero(FLOATS);
    FloatVector a1 = a0;
    FloatVector a2 = a0;
    FloatVector a3 = a0;
    for (int t = 0; t < taps.length; t++) {
      int place = from + taps[t];
      FloatVector a = FloatVector.broadcast(FLOATS, weights[first + t]);
      a0 = FloatVector.fromArray(FLOATS, source, place).fma(a, a0);
      a1 = FloatVector.fromArray(FLOATS, source, place + LANES).fma(a, a1);
      a2 = FloatVector.fromArray(FLOATS, source, place + 2 * LANES).fma(a, a2);
      a3 = FloatVector.fromArray(FLOATS, source, place + 3 * LANES).fma(a, a3);
    }
    a0.intoArray(out, at);
    a1.intoArray(out, at + LANES);
    a2.intoArray(out, at + 2 * LANES);
    a3.intoArray(out, at + 3 * LANES);
  }

  @Override
  public void difference(
      float[] source, int a, int b, int count, boolean root, float[] out, int at) {
    for (int x = 0; x < count; x += LANES) {
      FloatVector d =
          FloatVector.fromArray(FLOATS, source, a + x)
              .sub(FloatVector.fromArray(FLOATS, source, b + x));
      if (root) {
        FloatVector size = d.abs().sqrt();
        size.blend(size.neg(), d.lt(0)).intoArray(out, at + x);
      } else {
        d.intoArray(out, at + x);
      }
    }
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
    FloatVector limit = FloatVector.broadcast(FLOATS, threshold);
    for (int x = 0; x < count; x += LANES) {
      IntVector code = IntVector.zero(INTS);
      for (int p = bits - 1; p >= 0; p--) {
        IntVector below =
            limit
                .sub(FloatVector.fromArray(FLOATS, planes, from + p * stride + x))
                .reinterpretAsInts();
        code = code.add(code).add(below.lanewise(VectorOperators.LSHR, 31));
      }
      code.intoArray(codes, at + x);
    }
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
    VectorComparisons.neighbourBits(source, from, stride, corners, weights, count, codes);
  }

  @Override
  public void least(float[] planes, int rows, int stride, int count, int[][] ranked) {
    VectorComparisons.least(planes, rows, stride, count, ranked);
  }

  @Override
  public void unitColumns(float[] planes, int rows, int stride, int count) {
    for (int x = 0; x < count; x += LANES) {
      unitColumnsAt(planes, x, x + rows * stride, stride);
    }
  }

  private static void unitColumnsAt(float[] planes, int from, int to, int stride) {
    FloatVector squares = FloatVector.broadcast(FLOATS, FLAT);
    for (int at = from; at < to; at += stride) {
      FloatVector row = FloatVector.fromArray(FLOATS, planes, at);
      squares = row.fma(row, squares);
    }
    FloatVector factor = FloatVector.broadcast(FLOATS, 1).div(squares.sqrt());
    for (int at = from; at < to; at += stride) {
      FloatVector.fromArray(FLOATS, planes, at).mul(factor).intoArray(planes, at);
    }
  }

  @Override
  public void transpose(float[] planes, int rows, int stride, int count, float[] out) {
    VectorTranspose.transpose(planes, rows, stride, count, out);
  }

  @Override
  public void dots(
      byte[] matrix, int offset, int rows, int columns, float[] vector, int from, float[] out) {
    int whole = Math.max(0, columns - BYTES.length() + LANES) / LANES * LANES;
    int last = rows - 1;
    float[] lanes = new float[4 * LANES];
    for (int r = 0; r < rows; r += 4) {
      // Past the end the last row repeats, which costs less than a second loop.
      fourDots(
          matrix,
          offset,
          columns,
          whole,
          vector,
          from,
          lanes,
          r,
          Math.min(r + 1, last),
          Math.min(r + 2, last),
          Math.min(r + 3, last));
      for (int i = 0; i < Math.min(4, rows - r); i++) {
        out[r + i] = sum(lanes, i * LANES);
      }
    }
    for (int c = whole; c < columns; c++) {
      for (int r = 0; r < rows; r++) {
        out[r] += matrix[offset + r * columns + c] * vector[from + c];
      }
    }
  }

  @Override
  public void nibbleSums(
      byte[] table, int width, int[] rows, float[] weights, int count, float[] out) {
    VectorNibbles.sums(table, width, rows, weights, count, out);
  }

  private static void fourDots(
      byte[] matrix,
      int offset,
      int columns,
      int whole,
      float[] vector,
      int from,
      float[] lanes,
      int r0,
      int r1,
      int r2,
      int r3) {
    int first = offset + r0 * columns;
    int second = offset + r1 * columns;
    int third = offset + r2 * columns;
    int fourth = offset + r3 * columns;
    FloatVector a = FloatVector.zero(FLOATS);
    FloatVector b = a;
    FloatVector c = a;
    FloatVector d = a;
    for (int i = 0; i < whole; i += LANES) {
      FloatVector x = FloatVector.fromArray(FLOATS, vector, from + i);
      a = widen(matrix, first + i).fma(x, a);
      b = widen(matrix, second + i).fma(x, b);
      c = widen(matrix, third + i).fma(x, c);
      d = widen(matrix, fourth + i).fma(x, d);
    }
    a.intoArray(lanes, 0);
    b.intoArray(lanes, LANES);
    c.intoArray(lanes, 2 * LANES);
    d.intoArray(lanes, 3 * LANES);
  }

  // reduceLanes leaves the order open, so a template would change as the JIT warms up.
  private static float sum(float[] lanes, int at) {
    FloatVector sum = FloatVector.fromArray(FloatVector.SPECIES_128, lanes, at);
    for (int i = 4; i < LANES; i += 4) {
      sum = sum.add(FloatVector.fromArray(FloatVector.SPECIES_128, lanes, at + i));
    }
    return (sum.lane(0) + sum.lane(1)) + (sum.lane(2) + sum.lane(3));
  }

  private static FloatVector widen(byte[] bytes, int at) {
    return (FloatVector)
        ByteVector.fromArray(BYTES, bytes, at).convertShape(VectorOperators.B2F, FLOATS, 0);
  }
}
