package org.likeness.training.detect;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;
import org.likeness.detect.Forest;
import org.likeness.work.Parallel;

/**
 * Real AdaBoost (Schapire and Singer), with both classes given the same total weight. A tree's
 * splits come from a sample drawn by weight, and its leaves from all examples. Immutable.
 *
 * @param ferns whether all nodes of a level share their split
 * @param draws how many examples of each class choose a tree's splits
 * @param tries how many pairs of values each of two searches for a split looks at
 * @param rate the share of the best leaf values that is taken
 */
record Booster(
    SplitSearch.Layout layout, int depth, boolean ferns, int draws, int tries, double rate) {
  /** The score that multiplies or divides an example's weight by e. */
  static final double UNIT = 16;

  /** No example weighs more than this many average ones, since a few labels are wrong. */
  private static final double HEAVIEST = 40;

  /** Learns one more tree. The examples' scores are left as they are. */
  Forest grow(List<Example> faces, List<Example> clutter, SplittableRandom random) {
    double[] faceWeights = weights(faces, -1);
    double[] clutterWeights = weights(clutter, 1);
    int count = Math.min(draws, faces.size());
    List<byte[]> sample = new ArrayList<>(draw(faces, faceWeights, count, random));
    sample.addAll(draw(clutter, clutterWeights, count, random));
    Forest tree =
        new Forest(depth, splits(new SplitSearch(sample, layout), random), new byte[1 << depth]);
    double[] faceMass = mass(tree, faces, faceWeights);
    double[] clutterMass = mass(tree, clutter, clutterWeights);
    double prior = 0.01 / (1 << depth);
    for (int leaf = 0; leaf < faceMass.length; leaf++) {
      double odds = (faceMass[leaf] + prior) / (clutterMass[leaf] + prior);
      tree.leaves()[leaf] = (byte) Math.round(rate * UNIT * Math.log(odds) / 2);
    }
    return tree;
  }

  /** Adds a forest's score to each example's. */
  static void add(Forest forest, List<Example> examples) {
    inChunks(examples, i -> examples.get(i).score += forest.score(examples.get(i).values));
  }

  /** The score below which this share of the examples lie. */
  static int quantile(List<Example> examples, double share) {
    int[] scores = examples.stream().mapToInt(example -> example.score).sorted().toArray();
    return scores[(int) (share * scores.length)];
  }

  /** The forest whose every score is {@code shift} higher. The trees share the change. */
  static Forest shifted(Forest forest, int shift) {
    byte[] leaves = forest.leaves().clone();
    for (int i = 0; i < leaves.length; i++) {
      int share = Math.floorDiv(shift + (i >> forest.depth()), forest.size());
      leaves[i] = (byte) Math.clamp(leaves[i] + share, -127, 127);
    }
    return new Forest(forest.depth(), forest.nodes(), leaves);
  }

  private int[] splits(SplitSearch search, SplittableRandom random) {
    int[] nodes = new int[1 << depth];
    List<int[]> groups = List.of(search.everything());
    for (int level = 0; level < depth; level++) {
      List<int[]> parents = groups;
      List<SplitSearch.Split> found =
          Seeds.map(
              ferns ? 2 : 2 * parents.size(),
              random,
              (i, own) -> search.best(ferns ? parents : List.of(parents.get(i / 2)), tries, own));
      groups = new ArrayList<>();
      for (int i = 0; i < parents.size(); i++) {
        int at = ferns ? 0 : 2 * i;
        SplitSearch.Split split =
            found.get(found.get(at).loss() <= found.get(at + 1).loss() ? at : at + 1);
        nodes[(1 << level) + i] = Forest.split(split.a(), split.b(), split.threshold());
        groups.add(search.part(parents.get(i), split, false));
        groups.add(search.part(parents.get(i), split, true));
      }
    }
    return nodes;
  }

  private static double[] weights(List<Example> examples, int sign) {
    double[] weights = new double[examples.size()];
    double total = 0;
    for (int i = 0; i < weights.length; i++) {
      weights[i] = Math.exp(sign * examples.get(i).score / UNIT);
      total += weights[i];
    }
    double most = HEAVIEST * total / weights.length;
    total = 0;
    for (int i = 0; i < weights.length; i++) {
      weights[i] = Math.min(weights[i], most);
      total += weights[i];
    }
    for (int i = 0; i < weights.length; i++) {
      weights[i] /= total;
    }
    return weights;
  }

  /** Systematic resampling: evenly spaced points along the running sum of the weights. */
  private static List<byte[]> draw(
      List<Example> examples, double[] weights, int count, SplittableRandom random) {
    List<byte[]> drawn = new ArrayList<>();
    double start = random.nextDouble();
    double sum = weights[0];
    for (int i = 0; drawn.size() < count; ) {
      if (sum * count >= start + drawn.size() || i == weights.length - 1) {
        drawn.add(examples.get(i).values);
      } else {
        sum += weights[++i];
      }
    }
    return drawn;
  }

  private static double[] mass(Forest tree, List<Example> examples, double[] weights) {
    int[] leaves = new int[weights.length];
    inChunks(examples, i -> leaves[i] = tree.leaf(0, examples.get(i).values));
    double[] mass = new double[tree.leaves().length];
    for (int i = 0; i < leaves.length; i++) {
      mass[leaves[i]] += weights[i];
    }
    return mass;
  }

  private static void inChunks(List<Example> examples, IntConsumer body) {
    int chunk = 4096;
    Parallel.forEach(
        Math.ceilDiv(examples.size(), chunk),
        c -> {
          for (int i = c * chunk; i < Math.min((c + 1) * chunk, examples.size()); i++) {
            body.accept(i);
          }
        });
  }
}
