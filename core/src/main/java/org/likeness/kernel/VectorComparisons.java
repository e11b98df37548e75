package org.likeness.kernel;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.likeness.kernel.VectorKernels.FLOATS;
import static org.likeness.kernel.VectorKernels.INTS;
import static org.likeness.kernel.VectorKernels.LANES;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/**
 * The vector kernels that compare. They work on sign bits and integer keys: masks are slower. No
 * vector is passed to a method, since it would be boxed whenever the JIT does not inline the call.
 */
final class VectorComparisons {
  /** Pixels that all neighbours pass over in turn, so that they stay in the cache. */
  private static final int CHUNK = 1024;

  private VectorComparisons() {}

  static void neighbourBits(
      float[] source,
      int from,
      int stride,
      int[] corners,
      float[] weights,
      int count,
      int[] codes) {
    for (int start = 0; start < count; start += CHUNK) {
      int end = Math.min(count, start + CHUNK);
      Arrays.fill(codes, start, end, (1 << corners.length) - 1);
      for (int p = 0; p < corners.length; p++) {
        if (weights[4 * p] == 1) {
          clearIfPixelIsLess(source, from, from + corners[p], p, start, end, codes);
        } else {
          clearIfSquareIsLess(
              source, from, from + corners[p], stride, weights, p, start, end, codes);
        }
      }
    }
  }

  private static void clearIfPixelIsLess(
      float[] source, int from, int pixel, int p, int start, int end, int[] codes) {
    for (int x = start; x < end; x += LANES) {
      IntVector negative =
          FloatVector.fromArray(FLOATS, source, pixel + x)
              .sub(FloatVector.fromArray(FLOATS, source, from + x))
              .reinterpretAsInts()
              .lanewise(ASHR, 31);
      IntVector.fromArray(INTS, codes, x).lanewise(XOR, negative.and(1 << p)).intoArray(codes, x);
    }
  }

  private static void clearIfSquareIsLess(
      float[] source,
      int from,
      int corner,
      int stride,
      float[] weights,
      int p,
      int start,
      int end,
      int[] codes) {
    FloatVector w0 = FloatVector.broadcast(FLOATS, weights[4 * p]);
    FloatVector w1 = FloatVector.broadcast(FLOATS, weights[4 * p + 1]);
    FloatVector w2 = FloatVector.broadcast(FLOATS, weights[4 * p + 2]);
    FloatVector w3 = FloatVector.broadcast(FLOATS, weights[4 * p + 3]);
    // The first weight is never 0, so a sum of zeros has no minus sign.
    for (int x = start; x < end; x += LANES) {
      FloatVector center = FloatVector.fromArray(FLOATS, source, from + x);
      FloatVector sum =
          FloatVector.fromArray(FLOATS, source, corner + x)
              .sub(center)
              .mul(w0)
              .add(FloatVector.fromArray(FLOATS, source, corner + 1 + x).sub(center).mul(w1))
              .add(FloatVector.fromArray(FLOATS, source, corner + stride + x).sub(center).mul(w2))
              .add(
                  FloatVector.fromArray(FLOATS, source, corner + stride + 1 + x)
                      .sub(center)
                      .mul(w3));
      IntVector negative = sum.reinterpretAsInts().lanewise(ASHR, 31);
      IntVector.fromArray(INTS, codes, x).lanewise(XOR, negative.and(1 << p)).intoArray(codes, x);
    }
  }

  // A key is an integer that sorts as its float does. Subtracting the last winner's, with
  // wrap-around, sends all keys up to that one to the top.
  static void least(float[] planes, int rows, int stride, int count, int[][] ranked) {
    int mask = Integer.highestOneBit(2 * rows - 1) - 1;
    int[] keys = new int[rows * 2 * LANES];
    int[] passed = new int[2 * LANES];
    for (int x = 0; x < count; x += 2 * LANES) {
      keys(planes, rows, stride, x, mask, keys);
      Arrays.fill(passed, 0);
      for (int[] winners : ranked) {
        nextLeast(keys, mask, passed, winners, x);
      }
    }
  }

  private static void keys(float[] planes, int rows, int stride, int x, int mask, int[] keys) {
    for (int half = 0; half < 2 * LANES; half += LANES) {
      for (int r = 0; r < rows; r++) {
        IntVector bits =
            FloatVector.fromArray(FLOATS, planes, r * stride + x + half).reinterpretAsInts();
        bits.lanewise(XOR, bits.lanewise(ASHR, 31).lanewise(LSHR, 1))
            .and(~mask)
            .or(r)
            .intoArray(keys, 2 * r * LANES + half);
      }
    }
  }

  private static void nextLeast(int[] keys, int mask, int[] passed, int[] winners, int x) {
    IntVector leftPassed = IntVector.fromArray(INTS, passed, 0);
    IntVector rightPassed = IntVector.fromArray(INTS, passed, LANES);
    IntVector left = IntVector.broadcast(INTS, Integer.MAX_VALUE);
    IntVector right = left;
    for (int at = 0; at < keys.length; at += 2 * LANES) {
      left = left.min(IntVector.fromArray(INTS, keys, at).sub(leftPassed));
      right = right.min(IntVector.fromArray(INTS, keys, at + LANES).sub(rightPassed));
    }
    left.add(leftPassed).and(mask).intoArray(winners, x);
    right.add(rightPassed).and(mask).intoArray(winners, x + LANES);
    left.add(leftPassed).add(1 + Integer.MIN_VALUE).intoArray(passed, 0);
    right.add(rightPassed).add(1 + Integer.MIN_VALUE).intoArray(passed, LANES);
  }
}
