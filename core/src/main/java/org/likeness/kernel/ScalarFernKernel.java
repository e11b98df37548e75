package org.likeness.kernel;

/** Ferns in plain Java: each is applied to the windows that are left, without a branch. */
final class ScalarFernKernel implements FernKernel {
  @Override
  public int sift(byte[] values, int count, int[] comparisons, byte[] leaves, int[] survivors) {
    for (int i = 0; i < count; i++) {
      survivors[i] = i << 7;
    }
    int left = count;
    for (int fern = 0; fern < comparisons.length / (3 * DEPTH); fern++) {
      left = apply(values, left, comparisons, leaves, fern, survivors);
    }
    return left;
  }

  private static int apply(
      byte[] values, int count, int[] comparisons, byte[] leaves, int fern, int[] survivors) {
    int kept = 0;
    int first = 3 * DEPTH * fern;
    for (int i = 0; i < count; i++) {
      int window = survivors[i] >> 7;
      int leaf =
          fern << DEPTH
              | bit(values, window, comparisons, first) << 3
              | bit(values, window, comparisons, first + 3) << 2
              | bit(values, window, comparisons, first + 6) << 1
              | bit(values, window, comparisons, first + 9);
      int score = Math.min((survivors[i] & 127) + leaves[leaf], 127);
      survivors[kept] = window << 7 | score;
      kept += ~score >>> 31;
    }
    return kept;
  }

  private static int bit(byte[] values, int window, int[] comparisons, int at) {
    int difference = values[window + comparisons[at]] - values[window + comparisons[at + 1]];
    return (comparisons[at + 2] - difference) >>> 31;
  }
}
