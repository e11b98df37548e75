package org.likeness.kernel;

/**
 * The loops that all descriptors, encodings and projections are built from. Stateless.
 *
 * <p>A {@code count} is a multiple of {@link #BLOCK}: callers round up with {@link #padded}, leave
 * that much room in their arrays, and ignore the surplus.
 */
public interface Kernels {
  /** Four vectors of the widest species. */
  int BLOCK = 64;

  /** Keeps the rounding noise of a flat area from being scaled up to unit length. */
  float FLAT = 1e-6f;

  /** The vector kernels where the JVM has them, else the scalar ones. */
  Kernels ACTIVE = VectorSupport.ENABLED ? new VectorKernels() : new ScalarKernels();

  /** The next multiple of {@link #BLOCK}. */
  static int padded(int count) {
    return Math.ceilDiv(count, BLOCK) * BLOCK;
  }

  /**
   * A bank of filters, or equally a matrix product: out[at + f·stride + x] = Σₜ weights[f·T + t] ·
   * source[from + taps[t] + x], for x below {@code count} and T taps. Fastest for filters in pairs.
   */
  void filter(
      float[] weights,
      float[] source,
      int from,
      int[] taps,
      int count,
      float[] out,
      int at,
      int stride);

  /** out[at + x] = d or, with {@code root}, sign(d)·√|d|, for d = source[a + x] − source[b + x]. */
  void difference(float[] source, int a, int b, int count, boolean root, float[] out, int at);

  /** Bit p of codes[at + x] says whether planes[from + p·stride + x] exceeds {@code threshold}. */
  void signBits(
      float[] planes,
      int from,
      int bits,
      int stride,
      int count,
      float threshold,
      int[] codes,
      int at);

  /**
   * Bit p of codes[x] says whether a neighbour, less source[from + x], is at least 0. The neighbour
   * is the 2×2 square at from + corners[p] + x, in an image {@code stride} wide, weighed row by row
   * from weights[4p]. Products are rounded before they are added, so that opposite terms cancel
   * exactly.
   */
  void neighbourBits(
      float[] source, int from, int stride, int[] corners, float[] weights, int count, int[] codes);

  /**
   * ranked[n][x] is the row r with the n-th least planes[r·stride + x]. The row number takes the
   * place of a value's lowest bits, so values that differ only there go by their rows.
   */
  void least(float[] planes, int rows, int stride, int count, int[][] ranked);

  /** Divides each planes[r·stride + x] by the root of {@link #FLAT} plus its column's squares. */
  void unitColumns(float[] planes, int rows, int stride, int count);

  /** out[x·rows + r] = planes[r·stride + x]. Here {@code rows} is a multiple of the block too. */
  void transpose(float[] planes, int rows, int stride, int count, float[] out);

  /**
   * out[r] = Σ_c matrix[offset + r·columns + c] · vector[from + c], for any number of rows and
   * columns.
   */
  void dots(
      byte[] matrix, int offset, int rows, int columns, float[] vector, int from, float[] out);

  /**
   * Adds up rows of bytes, and of their low halves: for b = table[rows[i] + c], it adds
   * weights[i]·b to out[c] and weights[i]·(b &amp; 15) to out[width + c]. Here {@code width} is a
   * multiple of the block, a block of room follows the table, and {@code count} may be any number.
   */
  void nibbleSums(byte[] table, int width, int[] rows, float[] weights, int count, float[] out);
}
