package org.likeness.evaluation.metric;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import org.likeness.error.LikenessException;

/**
 * Genuine and impostor scores, and the verification metrics of them. Immutable and thread-safe.
 *
 * <p>Ties are as in bob.measure: a score equal to the threshold matches. NaN stands for a
 * comparison in which a face was missed. Of one person, it is a false non-match. Of two, it is left
 * out of the FMR, which it would lower.
 */
public final class Scores {
  // Ascending. A genuine NaN is negative infinity, and an impostor one is only counted.
  private final double[] genuine;
  private final double[] impostor;
  private final int impostorsMissed;

  /**
   * Copies the scores.
   *
   * @throws LikenessException if either kind is absent
   */
  public Scores(double[] genuine, double[] impostor) {
    if (genuine.length == 0 || impostor.length == 0) {
      throw new LikenessException(
          "Error rates need pairs of one person and pairs of two people; there are %d and %d."
              .formatted(genuine.length, impostor.length));
    }
    this.genuine = sorted(genuine);
    this.impostor = sorted(Arrays.stream(impostor).filter(s -> !Double.isNaN(s)).toArray());
    impostorsMissed = impostor.length - this.impostor.length;
  }

  private static double[] sorted(double[] scores) {
    // Adding 0 turns -0 into 0, which sorting would otherwise tell apart.
    double[] copy =
        Arrays.stream(scores)
            .map(s -> Double.isNaN(s) ? Double.NEGATIVE_INFINITY : s + 0)
            .toArray();
    Arrays.sort(copy);
    return copy;
  }

  /** The genuine scores that are not NaN, ascending. */
  public double[] genuine() {
    return Arrays.copyOfRange(genuine, missed(genuine), genuine.length);
  }

  /** The impostor scores that are not NaN, ascending. */
  public double[] impostor() {
    return impostor.clone();
  }

  /** How many genuine comparisons there are. */
  public int genuineCount() {
    return genuine.length;
  }

  /** How many impostor scores are not NaN. */
  public int impostorCount() {
    return impostor.length;
  }

  /** The errors at a threshold. */
  public OperatingPoint at(double threshold) {
    double finite = Math.max(threshold, -Double.MAX_VALUE);
    return point(finite, below(genuine, finite), below(impostor, finite));
  }

  /**
   * The mean of the shares of genuine and of impostor comparisons that a threshold decides rightly.
   * A comparison with a missed face is wrong, of whichever kind it is.
   */
  public double balancedAccuracy(double threshold) {
    double rejected = (double) below(impostor, threshold) / (impostor.length + impostorsMissed);
    return (at(threshold).trueAccepts() + rejected) / 2;
  }

  /** The lowest threshold at which at most this share of impostor scores match. */
  public OperatingPoint atFmr(double rate) {
    int allowed = (int) Math.floor(rate * impostor.length + 1e-9);
    return at(
        allowed >= impostor.length
            ? Double.NEGATIVE_INFINITY
            : Math.nextUp(impostor[impostor.length - 1 - allowed]));
  }

  /** The lowest of the thresholds at which FMR and FNMR are closest. */
  public OperatingPoint equalErrorPoint() {
    return cheapest((fmr, fnmr) -> Math.abs(fmr - fnmr));
  }

  /** The mean of FMR and FNMR where they are closest. */
  public double equalErrorRate() {
    return equalErrorPoint().totalError() / 2;
  }

  /** The lowest of the thresholds with the least FMR + FNMR. */
  public OperatingPoint leastErrorPoint() {
    return cheapest(Double::sum);
  }

  /** The ROC or DET curve: the errors at each distinct genuine score, by rising threshold. */
  public List<OperatingPoint> curve() {
    return Arrays.stream(genuine()).distinct().mapToObj(this::at).toList();
  }

  /** The area under the ROC curve: the chance that a genuine score wins, a tie counting half. */
  public double area() {
    double wins = 0;
    for (double score : genuine()) {
      wins += (below(impostor, score) + (double) below(impostor, Math.nextUp(score))) / 2;
    }
    return wins / genuine.length / Math.max(1, impostor.length);
  }

  // Tries a threshold midway between each two neighbouring scores, and one beyond each end.
  private OperatingPoint cheapest(DoubleBinaryOperator cost) {
    int g = missed(genuine);
    int i = 0;
    double least = Double.POSITIVE_INFINITY;
    double best = 0;
    double previous = Double.NaN;
    while (true) {
      double next = Math.min(scoreAt(genuine, g), scoreAt(impostor, i));
      double here = cost.applyAsDouble(fmr(i), (double) g / genuine.length);
      if (here < least - 1e-12) {
        least = here;
        best = between(previous, next);
      }
      if (g == genuine.length && i == impostor.length) {
        return at(best);
      }
      while (g < genuine.length && genuine[g] == next) {
        g++;
      }
      while (i < impostor.length && impostor[i] == next) {
        i++;
      }
      previous = next;
    }
  }

  private static double between(double lower, double upper) {
    if (Double.isNaN(lower)) {
      return upper;
    }
    double above = Math.nextUp(lower);
    return Double.isInfinite(upper) ? above : Math.max(above, lower / 2 + upper / 2);
  }

  private static double scoreAt(double[] sorted, int index) {
    return index < sorted.length ? sorted[index] : Double.POSITIVE_INFINITY;
  }

  private OperatingPoint point(double threshold, int genuineBelow, int impostorsBelow) {
    return new OperatingPoint(
        threshold, fmr(impostorsBelow), (double) genuineBelow / genuine.length);
  }

  private double fmr(int impostorsBelow) {
    return (double) (impostor.length - impostorsBelow) / Math.max(1, impostor.length);
  }

  private static int missed(double[] sorted) {
    return below(sorted, -Double.MAX_VALUE);
  }

  private static int below(double[] sorted, double threshold) {
    int low = 0;
    int high = sorted.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (sorted[middle] < threshold) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
