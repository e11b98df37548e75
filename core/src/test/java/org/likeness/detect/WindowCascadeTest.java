package org.likeness.detect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.likeness.image.Point;

class WindowCascadeTest {
  private final Random random = new Random(1);

  @Test
  void scanningAgreesWithWalkingEveryTreeOfEveryWindow() {
    Forest ferns = forest(4, true);
    Forest trees = forest(5, false);
    Channels block =
        new Channels(new Octaves(Textures.noise(99, 80)), new Point(0, 0), 1.5, 60, 50);
    Map<Integer, Integer> found = new HashMap<>();
    new WindowCascade(ferns, trees).scan(block, (_, window, score) -> found.put(window, score));

    Map<Integer, Integer> expected = new HashMap<>();
    for (int window = 0; window < block.span(); window++) {
      int score = walk(trees, block.window(window), walk(ferns, block.window(window), 0));
      if (block.has(window) && score >= 0) {
        expected.put(window, score);
      }
    }
    assertThat(found).isEqualTo(expected).hasSizeBetween(10, 2900);
  }

  @Test
  void neighbouringWindowsOfOneSizeMerge() {
    List<Candidate> merged =
        Candidate.merged(
            List.of(
                new Candidate(new Point(54, 50), 10, 0),
                new Candidate(new Point(50, 50), 10, 2),
                new Candidate(new Point(50, 50), 20, 1),
                new Candidate(new Point(50, 70), 10, 1)));

    assertThat(merged).hasSize(3).first().isEqualTo(new Candidate(new Point(51, 50), 10, 4));
  }

  private static int walk(Forest forest, byte[] values, int start) {
    int score = start;
    for (int tree = 0; tree < forest.size() && score >= 0; tree++) {
      score += forest.leaves()[forest.leaf(tree, values)];
    }
    return score;
  }

  private Forest forest(int depth, boolean ferns) {
    int size = Channels.PLANES * Channels.SIDE * Channels.SIDE;
    int[] nodes = new int[6 << depth];
    byte[] leaves = new byte[nodes.length];
    for (int i = 0; i < nodes.length; i++) {
      boolean shared = ferns && Integer.bitCount(i % (1 << depth)) > 1;
      nodes[i] =
          shared
              ? nodes[i - 1]
              : Forest.split(random.nextInt(size), random.nextInt(size), random.nextInt(-9, 9));
      leaves[i] = (byte) random.nextInt(-8, 14);
    }
    return new Forest(depth, nodes, leaves);
  }
}
