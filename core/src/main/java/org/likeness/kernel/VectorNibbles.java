package org.likeness.kernel;

import static org.likeness.kernel.VectorKernels.FLOATS;
import static org.likeness.kernel.VectorKernels.INTS;
import static org.likeness.kernel.VectorKernels.LANES;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;

/** {@link Kernels#nibbleSums} on the Vector API. */
final class VectorNibbles {
  private VectorNibbles() {}

  static void sums(byte[] table, int width, int[] rows, float[] weights, int count, float[] out) {
    for (int column = 0; column < width; column += 4 * LANES) {
      fourVectors(table, column, width, rows, weights, count, out);
    }
  }

  private static void fourVectors(
      byte[] table, int column, int width, int[] rows, float[] weights, int count, float[] out) {
    FloatVector whole0 = FloatVector.fromArray(FLOATS, out, column);
    FloatVector whole1 = FloatVector.fromArray(FLOATS, out, column + LANES);
    FloatVector whole2 = FloatVector.fromArray(FLOATS, out, column + 2 * LANES);
    FloatVector whole3 = FloatVector.fromArray(FLOATS, out, column + 3 * LANES);
    FloatVector low0 = FloatVector.fromArray(FLOATS, out, width + column);
    FloatVector low1 = FloatVector.fromArray(FLOATS, out, width + column + LANES);
    FloatVector low2 = FloatVector.fromArray(FLOATS, out, width + column + 2 * LANES);
    FloatVector low3 = FloatVector.fromArray(FLOATS, out, width + column + 3 * LANES);
    for (int i = 0; i < count; i++) {
      FloatVector weight = FloatVector.broadcast(FLOATS, weights[i]);
      int at = rows[i] + column;
      IntVector bytes0 = widen(table, at);
      whole0 = floats(bytes0).fma(weight, whole0);
      low0 = floats(bytes0.and(15)).fma(weight, low0);
      IntVector bytes1 = widen(table, at + LANES);
      whole1 = floats(bytes1).fma(weight, whole1);
      low1 = floats(bytes1.and(15)).fma(weight, low1);
      IntVector bytes2 = widen(table, at + 2 * LANES);
      whole2 = floats(bytes2).fma(weight, whole2);
      low2 = floats(bytes2.and(15)).fma(weight, low2);
      IntVector bytes3 = widen(table, at + 3 * LANES);
      whole3 = floats(bytes3).fma(weight, whole3);
      low3 = floats(bytes3.and(15)).fma(weight, low3);
    }
    whole0.intoArray(out, column);
    whole1.intoArray(out, column + LANES);
    whole2.intoArray(out, column + 2 * LANES);
    whole3.intoArray(out, column + 3 * LANES);
    low0.intoArray(out, width + column);
    low1.intoArray(out, width + column + LANES);
    low2.intoArray(out, width + column + 2 * LANES);
    low3.intoArray(out, width + column + 3 * LANES);
  }

  private static IntVector widen(byte[] bytes, int at) {
    return (IntVector)
        ByteVector.fromArray(VectorKernels.BYTES, bytes, at)
            .convertShape(VectorOperators.B2I, INTS, 0);
  }

  private static FloatVector floats(IntVector whole) {
    return (FloatVector) whole.convert(VectorOperators.I2F, 0);
  }
}
