package org.likeness.kernel;

import java.util.Arrays;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** Ferns on the Vector API: one window a lane, and one shuffle to look up a fern's leaves. */
final class VectorFernKernel implements FernKernel {
  private static final VectorSpecies<Byte> BYTES =
      ByteVector.SPECIES_PREFERRED.length() > SLACK
          ? ByteVector.SPECIES_512
          : ByteVector.SPECIES_PREFERRED;

  @Override
  public int[] sift(byte[] values, int count, int[] comparisons, byte[] leaves) {
    int[] survivors = new int[256];
    byte[] scores = new byte[BYTES.length()];
    int kept = 0;
    for (int first = 0; first < count; first += BYTES.length()) {
      long alive = score(values, first, comparisons, leaves, scores);
      if (kept + BYTES.length() > survivors.length) {
        survivors = Arrays.copyOf(survivors, 2 * survivors.length);
      }
      for (; alive != 0; alive &= alive - 1) {
        int lane = Long.numberOfTrailingZeros(alive);
        if (first + lane < count) {
          survivors[kept++] = (first + lane) << 7 | scores[lane];
        }
      }
    }
    return Arrays.copyOf(survivors, kept);
  }

  /** Scores one vector of windows, and returns a bit for each that survives. */
  private static long score(
      byte[] values, int first, int[] comparisons, byte[] leaves, byte[] scores) {
    ByteVector score = ByteVector.zero(BYTES);
    // The sign bit remembers whether a lane's score was ever negative.
    ByteVector signs = score;
    for (int at = 0, table = 0; at < comparisons.length; at += 3 * DEPTH, table += 1 << DEPTH) {
      ByteVector leaf =
          ByteVector.zero(BYTES)
              .blend((byte) 8, test(values, first, comparisons, at))
              .lanewise(VectorOperators.OR, (byte) 4, test(values, first, comparisons, at + 3))
              .lanewise(VectorOperators.OR, (byte) 2, test(values, first, comparisons, at + 6))
              .lanewise(VectorOperators.OR, (byte) 1, test(values, first, comparisons, at + 9));
      ByteVector vote = leaf.selectFrom(ByteVector.fromArray(BYTES, leaves, table));
      score = score.lanewise(VectorOperators.SADD, vote);
      signs = signs.or(score);
      if (signs.lt((byte) 0).allTrue()) {
        return 0;
      }
    }
    score.intoArray(scores, 0);
    return signs.compare(VectorOperators.GE, (byte) 0).toLong();
  }

  private static VectorMask<Byte> test(byte[] values, int first, int[] comparisons, int at) {
    return ByteVector.fromArray(BYTES, values, first + comparisons[at])
        .sub(ByteVector.fromArray(BYTES, values, first + comparisons[at + 1]))
        .compare(VectorOperators.GT, (byte) comparisons[at + 2]);
  }
}
