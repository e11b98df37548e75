package org.likeness.photo.jpeg;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * The inverse DCT of one block at a time, in fixed point, two pixels to a {@code long}. It is the
 * same on every machine, and fast from the first block, where the Vector API must first be
 * compiled. Not thread-safe.
 *
 * <p>A pixel is ⅛ Σᵥ cᵥ(y) Σᵤ cᵤ(x) S(u, v), with c₀ = 1 and cᵤ(x) = √2 cos((2x + 1)uπ/16). Few
 * coefficients are not zero, so each adds its share to the inner sums as it is decoded. Even and
 * odd u are summed apart, for columns 0, 4, 1 and 5; their difference gives the mirrored columns.
 * The outer sums use the factoring of Loeffler, Ligtenberg and Moschytz.
 */
final class InverseDct {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private static final int ROW_BITS = 8;
  private static final int COLUMN_BITS = 10;
  private static final int FRACTION = ROW_BITS + COLUMN_BITS + 3;
  private static final long BOTH = 1L << 32 | 1;
  private static final long FOUR = 0x0001000100010001L;

  /** Undoes the level shift, rounds, and adds 1024 so that no half borrows from the other. */
  private static final long BIAS = (BOTH * (2 * (1024 + 128) + 1)) << (FRACTION - 1);

  private static final long C0_298 = fixed(0.298631336);
  private static final long C0_390 = fixed(0.390180644);
  private static final long C0_541 = fixed(0.541196100);
  private static final long C0_765 = fixed(0.765366865);
  private static final long C0_899 = fixed(0.899976223);
  private static final long C1_175 = fixed(1.175875602);
  private static final long C1_501 = fixed(1.501321110);
  private static final long C1_847 = fixed(1.847759065);
  private static final long C1_961 = fixed(1.961570560);
  private static final long C2_053 = fixed(2.053119869);
  private static final long C2_562 = fixed(2.562915447);
  private static final long C3_072 = fixed(3.072711026);

  /** cᵤ(x) at 8u + x, in fixed point. */
  private static final double[] BASIS = new double[64];

  static {
    for (int u = 0; u < 8; u++) {
      for (int x = 0; x < 8; x++) {
        double wave = Math.sqrt(2) * StrictMath.cos((2 * x + 1) * u * Math.PI / 16);
        BASIS[8 * u + x] = (u == 0 ? 1 : wave) * (1 << ROW_BITS);
      }
    }
  }

  /** For each place in zigzag order: two shares and their sums' index. Past 63, no share. */
  private final long[] shares = new long[128 * 4];

  /** For each v: the even sums of columns (0, 4) and (1, 5), then the odd ones. */
  private final long[] sums = new long[32];

  /** For each row: the pixels of columns (0, 4), (1, 5), (7, 3) and (6, 2). */
  private final long[] pixels = new long[32];

  /** Takes the quantisation table in zigzag order. */
  InverseDct(int[] steps) {
    for (int diagonal = 0, k = 0; diagonal < 15; diagonal++) {
      for (int i = Math.max(0, diagonal - 7); i <= Math.min(diagonal, 7); i++, k++) {
        int u = diagonal % 2 == 0 ? i : diagonal - i;
        shares[4 * k] = share(steps[k], u, 0) + (share(steps[k], u, 4) << 32);
        shares[4 * k + 1] = share(steps[k], u, 1) + (share(steps[k], u, 5) << 32);
        shares[4 * k + 2] = 4L * (diagonal - u) + 2L * (u % 2);
      }
    }
  }

  private static long share(int step, int u, int x) {
    return Math.round(step * BASIS[8 * u + x]);
  }

  private static long fixed(double value) {
    return Math.round(value * (1 << COLUMN_BITS));
  }

  /** Adds the quantised coefficient at place {@code k}, below 128, of the zigzag order. */
  void add(int k, int level) {
    int at = (int) shares[4 * k + 2];
    sums[at] += level * shares[4 * k];
    sums[at + 1] += level * shares[4 * k + 1];
  }

  /** Writes the block's 8×8 pixels, and starts the next block. */
  void finish(byte[] out, int at, int stride) {
    long[] s = sums;
    for (int i = 0; i < 2; i++) {
      columns(
          i,
          s[i] + s[i + 2],
          s[i + 4] + s[i + 6],
          s[i + 8] + s[i + 10],
          s[i + 12] + s[i + 14],
          s[i + 16] + s[i + 18],
          s[i + 20] + s[i + 22],
          s[i + 24] + s[i + 26],
          s[i + 28] + s[i + 30]);
      columns(
          i + 2,
          s[i] - s[i + 2],
          s[i + 4] - s[i + 6],
          s[i + 8] - s[i + 10],
          s[i + 12] - s[i + 14],
          s[i + 16] - s[i + 18],
          s[i + 20] - s[i + 22],
          s[i + 24] - s[i + 26],
          s[i + 28] - s[i + 30]);
    }
    Arrays.fill(s, 0);
    for (int y = 0; y < 8; y++) {
      long even = whole(pixels[4 * y]) | Long.rotateLeft(whole(pixels[4 * y + 3]), 48);
      long odd = whole(pixels[4 * y + 1]) | Long.rotateLeft(whole(pixels[4 * y + 2]), 48);
      LONGS.set(out, at + y * stride, clamped(even) | clamped(odd) << 8);
    }
  }

  private void columns(
      int pair, long v0, long v1, long v2, long v3, long v4, long v5, long v6, long v7) {
    long sum = ((v0 + v4) << COLUMN_BITS) + BIAS;
    long difference = ((v0 - v4) << COLUMN_BITS) + BIAS;
    long turn = (v2 + v6) * C0_541;
    long outer = turn + v2 * C0_765;
    long inner = turn - v6 * C1_847;
    long all = (v1 + v3 + v5 + v7) * C1_175;
    long v37 = all - (v3 + v7) * C1_961;
    long v15 = all - (v1 + v5) * C0_390;
    long v17 = (v1 + v7) * C0_899;
    long v35 = (v3 + v5) * C2_562;
    rows(pair, 0, sum + outer, v1 * C1_501 - v17 + v15);
    rows(pair, 1, difference + inner, v3 * C3_072 - v35 + v37);
    rows(pair, 2, difference - inner, v5 * C2_053 - v35 + v15);
    rows(pair, 3, sum - outer, v7 * C0_298 - v17 + v37);
  }

  private void rows(int pair, int y, long even, long odd) {
    pixels[4 * y + pair] = even + odd;
    pixels[4 * (7 - y) + pair] = even - odd;
  }

  private static long whole(long two) {
    return (two >>> FRACTION) & (0x7ff * BOTH);
  }

  /** Four levels of 16 bits, each 1024 too high, held to 0..255. */
  private static long clamped(long four) {
    long levels = four ^ (1024 * FOUR);
    if ((levels & (0x700 * FOUR)) == 0) {
      return levels;
    }
    long positive = (four >>> 10) & FOUR;
    long over = (four >>> 8 | four >>> 9) & FOUR;
    return (four | 255 * over) & (255 * positive);
  }
}
