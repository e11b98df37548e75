package org.likeness.evaluation.trial;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.likeness.evaluation.metric.Identification;
import org.likeness.evaluation.metric.Scores;
import org.likeness.evaluation.metric.Search;

/**
 * Comparisons with their scores. The array is shared: do not write to it.
 *
 * @param values the score of each comparison; NaN where a face was missed
 */
public record ScoredTrials(Trials trials, double[] values) {
  /** The genuine and the impostor scores. */
  public Scores scores() {
    return new Scores(select(true), select(false));
  }

  /** The values of the genuine comparisons, or of the others. */
  public double[] select(boolean genuine) {
    return select(genuine, _ -> true);
  }

  /**
   * Balanced accuracy without a development set. The probes' people are dealt into two halves, and
   * each half's comparisons are decided at the threshold that is best for the other half's. It is
   * absent if a half lacks genuine or impostor comparisons.
   */
  public OptionalDouble crossValidatedAccuracy() {
    Map<String, Integer> turn = new HashMap<>();
    // Those with genuine comparisons are dealt first, so that each half gets some.
    IntStream.range(0, values.length)
        .filter(trials::isGenuine)
        .forEach(i -> turn.putIfAbsent(trials.probeOf(i).person(), turn.size()));
    trials.probes().forEach(probe -> turn.putIfAbsent(probe.person(), turn.size()));
    int[] halfOf =
        trials.probes().stream().mapToInt(p -> turn.getOrDefault(p.person(), 0) % 2).toArray();
    List<Scores> halves = new ArrayList<>();
    for (int half : new int[] {0, 1}) {
      IntPredicate inside = i -> halfOf[trials.probe()[i]] == half;
      double[] genuine = select(true, inside);
      double[] impostor = select(false, inside);
      if (genuine.length == 0 || impostor.length == 0) {
        return OptionalDouble.empty();
      }
      halves.add(new Scores(genuine, impostor));
    }
    return IntStream.of(0, 1)
        .mapToDouble(
            h -> halves.get(h).balancedAccuracy(halves.get(1 - h).leastErrorPoint().threshold()))
        .average();
  }

  /** The ranks of a {@link Trials#search}. A reference that a probe met twice counts its best. */
  public Identification identification() {
    double[][] rows = new double[trials.probes().size()][trials.references().size()];
    int[] own = new int[rows.length];
    Arrays.fill(own, -1);
    Arrays.stream(rows).forEach(row -> Arrays.fill(row, Double.NaN));
    for (int i = 0; i < values.length; i++) {
      double[] row = rows[trials.probe()[i]];
      int person = trials.reference()[i];
      if (Double.isNaN(row[person]) || values[i] > row[person]) {
        row[person] = values[i];
      }
      if (trials.isGenuine(i)) {
        own[trials.probe()[i]] = person;
      }
    }
    return new Identification(
        IntStream.range(0, rows.length).mapToObj(p -> Search.of(rows[p], own[p])).toList());
  }

  private double[] select(boolean genuine, IntPredicate wanted) {
    return IntStream.range(0, values.length)
        .filter(i -> wanted.test(i) && trials.isGenuine(i) == genuine)
        .mapToDouble(i -> values[i])
        .toArray();
  }
}
