package org.likeness.kernel;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/** The kernels on the Vector API. Loaded only where the JVM has it. */
final class VectorKernels implements Kernels {
  private static final VectorSpecies<Float> FLOATS =
      FloatVector.SPECIES_PREFERRED.length() > BLOCK / 2
          ? FloatVector.SPECIES_512
          : FloatVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
  private static final int LANES = FLOATS.length();

  /** No species is narrower than eight bytes, so with four lanes half of each load goes unused. */
  private static final VectorSpecies<Byte> BYTES =
      VectorSpecies.of(byte.class, VectorShape.forBitSize(Math.max(64, 8 * LANES)));

  @Override
  public void filter(
      float[] weights, float[] source, int from, int[] taps, int count, float[] out, int stride) {
    int filters = weights.length / taps.length;
    for (int x = 0; x < count; x += 2 * LANES) {
      int f = 0;
      for (; f + 4 <= filters; f += 4) {
        fourFilters(weights, f * taps.length, source, from + x, taps, out, f * stride + x, stride);
      }
      for (; f < filters; f++) {
        oneFilter(weights, f * taps.length, source, from + x, taps, out, f * stride + x);
      }
    }
  }

  // Eight sums in registers hide the latency of the multiply-add, and fit AVX2's sixteen.
  private static void fourFilters(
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
    FloatVector b0 = a0;
    FloatVector b1 = a0;
    FloatVector c0 = a0;
    FloatVector c1 = a0;
    FloatVector d0 = a0;
    FloatVector d1 = a0;
    int length = taps.length;
    for (int t = 0; t < length; t++) {
      FloatVector left = FloatVector.fromArray(FLOATS, source, from + taps[t]);
      FloatVector right = FloatVector.fromArray(FLOATS, source, from + taps[t] + LANES);
      FloatVector a = FloatVector.broadcast(FLOATS, weights[first + t]);
      a0 = left.fma(a, a0);
      a1 = right.fma(a, a1);
      FloatVector b = FloatVector.broadcast(FLOATS, weights[first + length + t]);
      b0 = left.fma(b, b0);
      b1 = right.fma(b, b1);
      FloatVector c = FloatVector.broadcast(FLOATS, weights[first + 2 * length + t]);
      c0 = left.fma(c, c0);
      c1 = right.fma(c, c1);
      FloatVector d = FloatVector.broadcast(FLOATS, weights[first + 3 * length + t]);
      d0 = left.fma(d, d0);
      d1 = right.fma(d, d1);
    }
    a0.intoArray(out, at);
    a1.intoArray(out, at + LANES);
    b0.intoArray(out, at + stride);
    b1.intoArray(out, at + stride + LANES);
    c0.intoArray(out, at + 2 * stride);
    c1.intoArray(out, at + 2 * stride + LANES);
    d0.intoArray(out, at + 3 * stride);
    d1.intoArray(out, at + 3 * stride + LANES);
  }

  private static void oneFilter(
      float[] weights, int first, float[] source, int from, int[] taps, float[] out, int at) {
    FloatVector left = FloatVector.zero(FLOATS);
    FloatVector right = left;
    for (int t = 0; t < taps.length; t++) {
      FloatVector weight = FloatVector.broadcast(FLOATS, weights[first + t]);
      left = FloatVector.fromArray(FLOATS, source, from + taps[t]).fma(weight, left);
      right = FloatVector.fromArray(FLOATS, source, from + taps[t] + LANES).fma(weight, right);
    }
    left.intoArray(out, at);
    right.intoArray(out, at + LANES);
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
      float[] planes, int bits, int stride, int count, float threshold, int[] codes, int at) {
    FloatVector limit = FloatVector.broadcast(FLOATS, threshold);
    for (int x = 0; x < count; x += LANES) {
      IntVector code = IntVector.zero(INTS);
      for (int p = bits - 1; p >= 0; p--) {
        IntVector below =
            limit.sub(FloatVector.fromArray(FLOATS, planes, p * stride + x)).reinterpretAsInts();
        code = code.add(code).add(below.lanewise(VectorOperators.LSHR, 31));
      }
      code.intoArray(codes, at + x);
    }
  }

  @Override
  public void neighbourBit(
      float[] source, int from, int[] taps, float[] weights, int bit, int count, int[] codes) {
    int first = from + taps[0];
    if (taps.length == 1) {
      for (int x = 0; x < count; x += LANES) {
        FloatVector center = FloatVector.fromArray(FLOATS, source, from + x);
        addBit(
            FloatVector.fromArray(FLOATS, source, first + x).compare(VectorOperators.GE, center),
            bit,
            codes,
            x);
      }
      return;
    }
    int second = from + taps[1];
    int third = from + taps[2];
    int fourth = from + taps[3];
    FloatVector w0 = FloatVector.broadcast(FLOATS, weights[0]);
    FloatVector w1 = FloatVector.broadcast(FLOATS, weights[1]);
    FloatVector w2 = FloatVector.broadcast(FLOATS, weights[2]);
    FloatVector w3 = FloatVector.broadcast(FLOATS, weights[3]);
    for (int x = 0; x < count; x += LANES) {
      FloatVector center = FloatVector.fromArray(FLOATS, source, from + x);
      FloatVector sum =
          FloatVector.fromArray(FLOATS, source, first + x)
              .sub(center)
              .mul(w0)
              .add(FloatVector.fromArray(FLOATS, source, second + x).sub(center).mul(w1))
              .add(FloatVector.fromArray(FLOATS, source, third + x).sub(center).mul(w2))
              .add(FloatVector.fromArray(FLOATS, source, fourth + x).sub(center).mul(w3));
      addBit(sum.compare(VectorOperators.GE, 0), bit, codes, x);
    }
  }

  private static void addBit(VectorMask<Float> set, int bit, int[] codes, int x) {
    IntVector code = IntVector.fromArray(INTS, codes, x);
    code.blend(code.or(bit), set.cast(INTS)).intoArray(codes, x);
  }

  @Override
  public void argmin(float[] planes, int rows, int stride, int count, int[] winners) {
    for (int x = 0; x < count; x += 2 * LANES) {
      argminOfBlock(planes, rows, stride, x, winners);
    }
  }

  private static void argminOfBlock(float[] planes, int rows, int stride, int x, int[] winners) {
    FloatVector leftLeast = FloatVector.broadcast(FLOATS, Float.POSITIVE_INFINITY);
    FloatVector rightLeast = leftLeast;
    IntVector leftRow = IntVector.zero(INTS);
    IntVector rightRow = leftRow;
    for (int r = 0; r < rows; r++) {
      IntVector row = IntVector.broadcast(INTS, r);
      FloatVector left = FloatVector.fromArray(FLOATS, planes, r * stride + x);
      VectorMask<Float> leftLess = left.lt(leftLeast);
      leftLeast = leftLeast.blend(left, leftLess);
      leftRow = leftRow.blend(row, leftLess.cast(INTS));
      FloatVector right = FloatVector.fromArray(FLOATS, planes, r * stride + x + LANES);
      VectorMask<Float> rightLess = right.lt(rightLeast);
      rightLeast = rightLeast.blend(right, rightLess);
      rightRow = rightRow.blend(row, rightLess.cast(INTS));
    }
    leftRow.intoArray(winners, x);
    rightRow.intoArray(winners, x + LANES);
  }

  @Override
  public void dots(
      byte[] matrix, int offset, int rows, int columns, float[] vector, int from, float[] out) {
    int whole = Math.max(0, columns - BYTES.length() + LANES) / LANES * LANES;
    int last = rows - 1;
    for (int r = 0; r < rows; r += 4) {
      // Past the end the last row repeats, which costs less than a second loop.
      fourDots(
          matrix,
          offset,
          columns,
          whole,
          vector,
          from,
          out,
          r,
          Math.min(r + 1, last),
          Math.min(r + 2, last),
          Math.min(r + 3, last));
    }
    for (int c = whole; c < columns; c++) {
      for (int r = 0; r < rows; r++) {
        out[r] += matrix[offset + r * columns + c] * vector[from + c];
      }
    }
  }

  private static void fourDots(
      byte[] matrix,
      int offset,
      int columns,
      int whole,
      float[] vector,
      int from,
      float[] out,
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
    out[r0] = a.reduceLanes(VectorOperators.ADD);
    out[r1] = b.reduceLanes(VectorOperators.ADD);
    out[r2] = c.reduceLanes(VectorOperators.ADD);
    out[r3] = d.reduceLanes(VectorOperators.ADD);
  }

  private static FloatVector widen(byte[] bytes, int at) {
    return (FloatVector)
        ByteVector.fromArray(BYTES, bytes, at).convertShape(VectorOperators.B2F, FLOATS, 0);
  }
}
