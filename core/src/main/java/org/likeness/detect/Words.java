package org.likeness.detect;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Eight pixels at a time in a {@code long}, the first in the lowest byte. */
final class Words {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  private static final long ONES = 0x0101010101010101L;
  private static final long SIGNS = ONES << 7;
  private static final long EVEN = 0x00ff00ff00ff00ffL;

  private Words() {}

  static long get(byte[] pixels, int at) {
    return (long) LONGS.get(pixels, at);
  }

  /** The low half of the word at this place. */
  static int half(byte[] pixels, int at) {
    return (int) INTS.get(pixels, at);
  }

  /** Four pixels, in 16 bits each. */
  static long widened(byte[] pixels, int at) {
    long four = Integer.toUnsignedLong(half(pixels, at));
    four = (four | four << 16) & 0x0000ffff0000ffffL;
    return (four | four << 8) & EVEN;
  }

  static void set(byte[] pixels, int at, long word) {
    LONGS.set(pixels, at, word);
  }

  /** The means of two words of seven-bit pixels, rounded up if {@code up} is 1. */
  static long mean(long a, long b, int up) {
    return ((a + b + up * ONES) >>> 1) & ~SIGNS;
  }

  /** |a − b| for two words of seven-bit pixels. */
  static long distance(long a, long b) {
    long difference = ((a | SIGNS) - b) ^ SIGNS;
    long negative = (difference & SIGNS) >>> 7;
    return (difference ^ (negative * 0xff)) + negative;
  }

  /** Stores the means of the four squares of 2×2 pixels in two words, one above the other. */
  static void setHalved(byte[] pixels, int at, long upper, long lower) {
    long sums = (upper & EVEN) + ((upper >>> 8) & EVEN) + (lower & EVEN) + ((lower >>> 8) & EVEN);
    long means = ((sums + 0x0002000200020002L) >>> 2) & EVEN;
    means |= means >>> 8;
    INTS.set(pixels, at, (int) ((means & 0xffff) | ((means >>> 16) & 0xffff0000L)));
  }
}
