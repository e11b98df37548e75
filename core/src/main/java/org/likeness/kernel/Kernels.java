package org.likeness.kernel;

/**
 * The loops that all descriptors, encodings and projections are built from. Stateless.
 *
 * <p>A {@code count} is a multiple of {@link #BLOCK}: callers round up with {@link #padded}, leave
 * that much room in their arrays, and ignore the surplus.
 */
public interface Kernels {
  /** Two vectors of the widest species. */
  int BLOCK = 32;

  /** The vector kernels where the JVM has them, else the scalar ones. */
  Kernels ACTIVE = VectorSupport.ENABLED ? new VectorKernels() : new ScalarKernels();

  /** The next multiple of {@link #BLOCK}. */
  static int padded(int count) {
    return Math.ceilDiv(count, BLOCK) * BLOCK;
  }

  /**
   * A bank of filters, or equally a matrix product: out[f·stride + x] = Σₜ weights[f·T + t] ·
   * source[from + taps[t] + x], for x below {@code count} and T taps. Fastest for filters in fours.
   */
  void filter(
      float[] weights, float[] source, int from, int[] taps, int count, float[] out, int stride);

  /** out[at + x] = d or, with {@code root}, sign(d)·√|d|, for d = source[a + x] − source[b + x]. */
  void difference(float[] source, int a, int b, int count, boolean root, float[] out, int at);

  /** Bit p of codes[at + x] says whether planes[p·stride + x] exceeds {@code threshold}. */
  void signBits(
      float[] planes, int bits, int stride, int count, float threshold, int[] codes, int at);

  /**
   * Adds {@code bit} to codes[x] where Σₜ weights[t] · (source[from + taps[t] + x] − source[from +
   * x]) ≥ 0. There are one or four taps. Products are rounded before they are added, so that
   * opposite terms cancel exactly.
   */
  void neighbourBit(
      float[] source, int from, int[] taps, float[] weights, int bit, int count, int[] codes);

  /** winners[x] is the first row r with the least planes[r·stride + x]. */
  void argmin(float[] planes, int rows, int stride, int count, int[] winners);

  /**
   * out[r] = Σ_c matrix[offset + r·columns + c] · vector[from + c], for any number of rows and
   * columns.
   */
  void dots(
      byte[] matrix, int offset, int rows, int columns, float[] vector, int from, float[] out);
}
