package org.likeness.training;

import de.bwaldvogel.liblinear.Feature;
import de.bwaldvogel.liblinear.FeatureNode;
import de.bwaldvogel.liblinear.Linear;
import de.bwaldvogel.liblinear.Model;
import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.Problem;
import de.bwaldvogel.liblinear.SolverType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.likeness.error.LikenessException;
import org.likeness.training.linalg.Matrix;
import org.likeness.training.subspace.Classes;

/** Weighs the regions' cosines by a linear SVM. */
final class ScoreFusion {
  /** Two faces, by their rows. */
  record Pair(int a, int b, boolean same) {}

  private static final int MOST_TRUE_PAIRS = 5000;
  private static final int PHOTOS_A_PERSON = 8;

  static {
    Linear.disableDebugOutput();
  }

  private ScoreFusion() {}

  /**
   * True pairs of these people, and three times as many strangers', with rows counted from {@code
   * first}.
   */
  static List<Pair> pairs(Classes people, int first, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    List<Pair> pairs = new ArrayList<>();
    for (int[] own : people.members()) {
      for (int i = 0;
          i < Math.min(own.length, PHOTOS_A_PERSON) && pairs.size() < MOST_TRUE_PAIRS;
          i++) {
        for (int j = 0; j < i; j++) {
          pairs.add(new Pair(first + own[i], first + own[j], true));
        }
      }
    }
    for (int left = 3 * pairs.size(); left > 0; left--) {
      int person = random.nextInt(people.size());
      int[] one = people.members().get(person);
      int[] other =
          people.members().get((person + random.nextInt(1, people.size())) % people.size());
      pairs.add(
          new Pair(
              first + one[random.nextInt(one.length)],
              first + other[random.nextInt(other.length)],
              false));
    }
    return pairs;
  }

  /** The cosine of each pair of rows, which have unit length. */
  static double[] cosines(Matrix units, List<Pair> pairs) {
    return pairs.stream()
        .mapToDouble(
            pair -> {
              float[] a = units.row(pair.a);
              float[] b = units.row(pair.b);
              float sum = 0;
              for (int i = 0; i < a.length; i++) {
                sum += a[i] * b[i];
              }
              return sum;
            })
        .toArray();
  }

  /**
   * A weight for each list of cosines. Their magnitudes sum to 1. Both kinds of pair count equally.
   */
  static double[] weights(List<double[]> cosines, List<Pair> pairs, double cost) {
    int scores = cosines.size();
    Problem problem = new Problem();
    problem.l = pairs.size();
    problem.n = scores + 1;
    problem.bias = 1;
    problem.y = pairs.stream().mapToDouble(pair -> pair.same ? 1 : -1).toArray();
    problem.x = new Feature[pairs.size()][scores + 1];
    for (int p = 0; p < pairs.size(); p++) {
      for (int s = 0; s <= scores; s++) {
        problem.x[p][s] = new FeatureNode(s + 1, s < scores ? cosines.get(s)[p] : problem.bias);
      }
    }
    long same = pairs.stream().filter(Pair::same).count();
    if (same == 0 || same == pairs.size()) {
      throw new LikenessException(
          "The SVM needs pairs of one person and pairs of strangers. Add photos, or set fusion=mean.");
    }
    Parameter settings = new Parameter(SolverType.L2R_L2LOSS_SVC, cost, 1e-3);
    settings.setWeights(new double[] {1, (double) same / (pairs.size() - same)}, new int[] {1, -1});
    Model svm = Linear.train(problem, settings);
    double[] weights = Arrays.copyOf(svm.getFeatureWeights(), scores);
    double total = Math.max(Arrays.stream(weights).map(Math::abs).sum(), Double.MIN_NORMAL);
    // The weights speak for the model's first label.
    return Arrays.stream(weights).map(weight -> svm.getLabels()[0] * weight / total).toArray();
  }
}
