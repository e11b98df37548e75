package org.likeness.training.detect;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.likeness.work.Parallel;

/**
 * Looks for the comparison that best parts faces from clutter: random pairs of values, then small
 * changes to the best pair. Real AdaBoost's loss, Σ √(faces × clutter) over the leaves, judges
 * them. Immutable.
 */
final class SplitSearch {
  /**
   * How an example's values are laid out.
   *
   * @param block values are first compared within runs of this length
   * @param strides the distances in the array between neighbours in the image
   */
  record Layout(int block, List<Integer> strides) {}

  /** The question whether value a − value b &gt; threshold, and its loss. */
  record Split(int a, int b, int threshold, double loss) {}

  private static final int[] THRESHOLDS = {
    -64, -48, -36, -27, -20, -15, -11, -8, -6, -4, -3, -2, -1, 0, 1, 2, 3, 5, 7, 10, 14, 19, 26, 35,
    47, 63
  };
  private static final int BINS = THRESHOLDS.length + 1;

  /** For each difference, as an unsigned byte, how many thresholds it exceeds. */
  private static final int[] BIN = new int[256];

  static {
    for (int difference = -128; difference < 128; difference++) {
      for (int threshold : THRESHOLDS) {
        BIN[difference & 0xff] += difference > threshold ? 1 : 0;
      }
    }
  }

  private final byte[][] columns;
  private final int faces;
  private final Layout layout;

  /** A search among examples of equal weight, of which the first half are faces. */
  SplitSearch(List<byte[]> examples, Layout layout) {
    this.layout = layout;
    faces = examples.size() / 2;
    columns = new byte[examples.getFirst().length][examples.size()];
    // Tiles of 64 examples keep both the rows and the columns in the cache.
    Parallel.forEach(
        Math.ceilDiv(examples.size(), 64),
        tile -> {
          byte[][] rows =
              examples
                  .subList(64 * tile, Math.min(64 * tile + 64, examples.size()))
                  .toArray(byte[][]::new);
          for (int value = 0; value < columns.length; value++) {
            byte[] column = columns[value];
            for (int i = 0; i < rows.length; i++) {
              column[64 * tile + i] = rows[i][value];
            }
          }
        });
  }

  /** The group of all examples. */
  int[] everything() {
    return IntStream.range(0, 2 * faces).toArray();
  }

  /** The best of some tries at one split for all these groups of examples. */
  Split best(List<int[]> groups, int tries, SplittableRandom random) {
    Split best = new Split(0, 0, 0, Double.POSITIVE_INFINITY);
    for (int i = 0; i < tries; i++) {
      int a = i < tries / 2 ? random.nextInt(columns.length) : best.a();
      int b = i < tries / 2 ? peer(a, random) : best.b();
      if (i >= tries / 2) {
        switch (random.nextInt(4)) {
          case 0 -> a = peer(b, random);
          case 1 -> b = peer(a, random);
          case 2 -> a = neighbour(a, random);
          default -> b = neighbour(b, random);
        }
      }
      Split split = judge(groups, a, b);
      if (split.loss() < best.loss()) {
        best = split;
      }
    }
    return best;
  }

  /** The examples of a group that give this answer. */
  int[] part(int[] group, Split split, boolean answer) {
    byte[] a = columns[split.a()];
    byte[] b = columns[split.b()];
    return Arrays.stream(group).filter(i -> (a[i] - b[i] > split.threshold()) == answer).toArray();
  }

  private int peer(int value, SplittableRandom random) {
    return random.nextInt(4) == 0
        ? random.nextInt(columns.length)
        : value - value % layout.block() + random.nextInt(layout.block());
  }

  private int neighbour(int value, SplittableRandom random) {
    int stride = Seeds.pick(layout.strides(), random);
    return Math.floorMod(value + (random.nextBoolean() ? stride : -stride), columns.length);
  }

  private Split judge(List<int[]> groups, int a, int b) {
    byte[] first = columns[a];
    byte[] second = columns[b];
    float[] losses = new float[THRESHOLDS.length];
    int[] counts = new int[2 * BINS];
    for (int[] group : groups) {
      Arrays.fill(counts, 0);
      for (int i : group) {
        counts[2 * BIN[(first[i] - second[i]) & 0xff] + ((i - faces) >>> 31)]++;
      }
      for (int i = 2; i < counts.length; i++) {
        counts[i] += counts[i - 2];
      }
      for (int t = 0; t < losses.length; t++) {
        int clutterBelow = counts[2 * t];
        int facesBelow = counts[2 * t + 1];
        losses[t] +=
            loss(facesBelow, clutterBelow)
                + loss(counts[2 * BINS - 1] - facesBelow, counts[2 * BINS - 2] - clutterBelow);
      }
    }
    int best = 0;
    for (int t = 1; t < losses.length; t++) {
      best = losses[t] < losses[best] ? t : best;
    }
    return new Split(a, b, THRESHOLDS[best], losses[best]);
  }

  private static float loss(int faces, int clutter) {
    return (float) Math.sqrt((faces + 1f) * (clutter + 1f));
  }
}
