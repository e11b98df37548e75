package org.likeness.detect;

import java.util.Arrays;
import org.likeness.kernel.FernKernel;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/**
 * Boosted decision trees of one depth, whose nodes ask whether one byte exceeds another by more
 * than a threshold. A tree's nodes are numbered from 1, and node n leads to 2n on no and 2n + 1 on
 * yes. The arrays are shared: the forest is thread-safe as long as nobody writes to them.
 *
 * @param nodes 2^depth a tree: its {@link #split}s, after one unused entry
 * @param leaves 2^depth a tree: what each leaf adds to the score
 */
public record Forest(int depth, int[] nodes, byte[] leaves) {
  /** Checks that the arrays hold whole trees. */
  public Forest {
    if (depth < 1
        || depth > 8
        || nodes.length != leaves.length
        || nodes.length % (1 << depth) > 0) {
      throw new IllegalArgumentException("The trees are incomplete");
    }
  }

  /** A forest without trees. */
  public static Forest empty(int depth) {
    return new Forest(depth, new int[0], new byte[0]);
  }

  /** The node that asks whether value a − value b &gt; threshold. a and b are below 4096. */
  public static int split(int a, int b, int threshold) {
    return threshold << 24 | b << 12 | a;
  }

  /** The number of trees. */
  public int size() {
    return nodes.length >> depth;
  }

  /** This forest's trees, then those of another of the same depth. */
  public Forest then(Forest next) {
    int[] allNodes = Arrays.copyOf(nodes, nodes.length + next.nodes.length);
    byte[] allLeaves = Arrays.copyOf(leaves, allNodes.length);
    System.arraycopy(next.nodes, 0, allNodes, nodes.length, next.nodes.length);
    System.arraycopy(next.leaves, 0, allLeaves, nodes.length, next.nodes.length);
    return new Forest(depth, allNodes, allLeaves);
  }

  /** The index in {@link #leaves} at which one tree puts these values. */
  public int leaf(int tree, byte[] values) {
    int root = tree << depth;
    int node = 1;
    for (int level = 0; level < depth; level++) {
      int split = nodes[root + node];
      node += node + answer(split, values[first(split)] - values[second(split)]);
    }
    return root + node - (1 << depth);
  }

  /** The sum of all trees' leaves. */
  public int score(byte[] values) {
    int score = 0;
    for (int tree = 0; tree < size(); tree++) {
      score += leaves[leaf(tree, values)];
    }
    return score;
  }

  /**
   * Adds tree after tree to the scores of some windows, and drops each whose score falls below
   * zero. Windows are the inner loop, so that the processor overlaps their walks.
   *
   * @return how many are left, at the start of both arrays
   */
  int sift(Channels channels, int[] windows, int[] scores, int count) {
    byte[] values = channels.values();
    int[] offsets = channels.offsets();
    int[] reached = new int[count];
    int left = count;
    for (int root = 0; root < nodes.length && left > 0; root += 1 << depth) {
      Arrays.fill(reached, 0, left, 1);
      for (int level = 0; level < depth; level++) {
        for (int i = 0; i < left; i++) {
          int split = nodes[root + reached[i]];
          int a = values[windows[i] + offsets[first(split)]];
          int b = values[windows[i] + offsets[second(split)]];
          reached[i] += reached[i] + answer(split, a - b);
        }
      }
      int kept = 0;
      for (int i = 0; i < left; i++) {
        int score = scores[i] + leaves[root + reached[i] - (1 << depth)];
        windows[kept] = windows[i];
        scores[kept] = score;
        kept += ~score >>> 31;
      }
      left = kept;
    }
    return left;
  }

  /** For ferns, whose nodes of one level are all alike: the comparisons of a {@link FernKernel}. */
  int[] comparisons(int[] offsets) {
    int[] comparisons = new int[3 * depth * size()];
    int at = 0;
    for (int root = 0; root < nodes.length; root += 1 << depth) {
      for (int level = 0; level < depth; level++) {
        int split = nodes[root + (1 << level)];
        comparisons[at++] = offsets[first(split)];
        comparisons[at++] = offsets[second(split)];
        comparisons[at++] = split >> 24;
      }
    }
    return comparisons;
  }

  void write(ModelOutput out) {
    out.integer(depth);
    out.integers(nodes);
    out.bytes(leaves);
  }

  static Forest read(ModelInput in) {
    return new Forest(in.integer(), in.integers(), in.bytes());
  }

  private static int first(int split) {
    return split & 0xfff;
  }

  private static int second(int split) {
    return (split >> 12) & 0xfff;
  }

  private static int answer(int split, int difference) {
    return ((split >> 24) - difference) >>> 31;
  }
}
