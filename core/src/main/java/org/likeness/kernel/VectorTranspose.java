package org.likeness.kernel;

import static org.likeness.kernel.VectorKernels.FLOATS;
import static org.likeness.kernel.VectorKernels.INTS;
import static org.likeness.kernel.VectorKernels.LANES;

import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/** {@link Kernels#transpose}: interleaving four rows, twice over, turns a tile of sixteen. */
final class VectorTranspose {
  private static final int TILE = 16;

  /** The lanes that interleave the first halves of two vectors, and the second halves. */
  private static final int[] PICKS =
      IntStream.range(0, 2 * LANES).map(lane -> lane / 2 + lane % 2 * LANES).toArray();

  private VectorTranspose() {}

  static void transpose(float[] planes, int rows, int stride, int count, float[] out) {
    float[] half = new float[TILE * LANES];
    int[] inHalf = new int[TILE];
    int[] inOut = new int[TILE];
    for (int v = 0; v < TILE; v++) {
      inHalf[v] = v * LANES;
      inOut[v] = v * LANES / TILE * rows + v * LANES % TILE;
    }
    for (int x = 0; x < count; x += LANES) {
      for (int r = 0; r < rows; r += TILE) {
        interleave(planes, r * stride + x, stride, half, 0, inHalf);
        interleave(half, 0, LANES, out, x * rows + r, inOut);
      }
    }
  }

  private static void interleave(
      float[] in, int from, int stride, float[] out, int at, int[] places) {
    IntVector low = IntVector.fromArray(INTS, PICKS, 0);
    IntVector high = IntVector.fromArray(INTS, PICKS, LANES);
    for (int g = 0; g < 4; g++) {
      IntVector a = FloatVector.fromArray(FLOATS, in, from + g * stride).reinterpretAsInts();
      IntVector b = FloatVector.fromArray(FLOATS, in, from + (g + 4) * stride).reinterpretAsInts();
      IntVector c = FloatVector.fromArray(FLOATS, in, from + (g + 8) * stride).reinterpretAsInts();
      IntVector d = FloatVector.fromArray(FLOATS, in, from + (g + 12) * stride).reinterpretAsInts();
      IntVector even = low.selectFrom(a, c);
      IntVector odd = low.selectFrom(b, d);
      low.selectFrom(even, odd).reinterpretAsFloats().intoArray(out, at + places[4 * g]);
      high.selectFrom(even, odd).reinterpretAsFloats().intoArray(out, at + places[4 * g + 1]);
      even = high.selectFrom(a, c);
      odd = high.selectFrom(b, d);
      low.selectFrom(even, odd).reinterpretAsFloats().intoArray(out, at + places[4 * g + 2]);
      high.selectFrom(even, odd).reinterpretAsFloats().intoArray(out, at + places[4 * g + 3]);
    }
  }
}
