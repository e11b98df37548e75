package org.likeness.kernel;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.stream.IntStream;

/** Ferns in plain Java: eight windows at a time, in the bytes of a {@code long}. */
final class ScalarFernKernel implements FernKernel {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long ONES = 0x0101010101010101L;
  private static final long SIGNS = ONES << 7;

  @Override
  public int[] sift(byte[] values, int count, int[] comparisons, byte[] leaves) {
    IntStream.Builder survivors = IntStream.builder();
    for (int first = 0; first < count; first += Long.BYTES) {
      long scores = score(values, first, comparisons, leaves);
      for (long alive = ~scores & SIGNS; alive != 0; alive &= alive - 1) {
        int lane = Long.numberOfTrailingZeros(alive) / 8;
        if (first + lane < count) {
          survivors.add((first + lane) << 7 | ((int) (scores >> (8 * lane)) & 127));
        }
      }
    }
    return survivors.build().toArray();
  }

  /** The scores of eight windows. Those that were rejected have their sign bit set. */
  private static long score(byte[] values, int first, int[] comparisons, byte[] leaves) {
    long scores = 0;
    long dead = 0;
    for (int at = 0, table = 0;
        at < comparisons.length && dead != SIGNS;
        at += 3 * DEPTH, table += 1 << DEPTH) {
      long leaf =
          test(values, first, comparisons, at) >>> 4
              | test(values, first, comparisons, at + 3) >>> 5
              | test(values, first, comparisons, at + 6) >>> 6
              | test(values, first, comparisons, at + 9) >>> 7;
      long votes = 0;
      for (long alive = ~dead & SIGNS; alive != 0; alive &= alive - 1) {
        int shift = Long.numberOfTrailingZeros(alive) - 7;
        votes |= (leaves[table + ((int) (leaf >>> shift) & 15)] & 0xffL) << shift;
      }
      // A negative vote is its low seven bits less 128, so it must carry, and another must not.
      long sums = scores + (votes & ~SIGNS);
      long over = sums & ~votes & SIGNS;
      dead |= votes & ~sums & SIGNS;
      scores = (sums | (over - (over >>> 7))) & ~SIGNS;
    }
    return scores | dead;
  }

  /** Sign bits for a − b &gt; t: the carry out of (128 + a − b) + (127 − t). */
  private static long test(byte[] values, int first, int[] comparisons, int at) {
    long a = (long) LONGS.get(values, first + comparisons[at]);
    long b = (long) LONGS.get(values, first + comparisons[at + 1]);
    long left = (a | SIGNS) - b;
    long right = (127 - comparisons[at + 2]) * ONES;
    long low = (left & ~SIGNS) + (right & ~SIGNS);
    return ((left & right) | (low & (left | right))) & SIGNS;
  }
}
