package org.likeness.evaluation.result;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.likeness.evaluation.metric.Estimate;

/**
 * What one recipe, model or score file achieved. Immutable.
 *
 * @param label tells it from the others in a comparison
 * @param settings every parameter of its recipe
 * @param metrics in percent, for each test by its name; the main test's name is empty
 */
public record Result(
    String label,
    String recipe,
    Map<String, String> settings,
    List<FoldResult> folds,
    Map<String, Map<Metric, Estimate>> metrics) {
  /**
   * Measures some folds.
   *
   * @param ownThreshold where a calibrated model matches by default
   */
  public static Result of(
      String label,
      String recipe,
      Map<String, String> settings,
      List<FoldResult> folds,
      OptionalDouble ownThreshold) {
    return new Result(
        label, recipe, settings, List.copyOf(folds), Measures.of(folds, ownThreshold));
  }

  /**
   * Every metric by its key, to four decimals. Over five or more folds, {@code _se} adds its error.
   */
  public Map<String, Double> flat() {
    Map<String, Double> flat = new LinkedHashMap<>();
    metrics.forEach(
        (test, values) ->
            values.forEach(
                (metric, estimate) -> {
                  flat.put(metric.key(test), Math.round(estimate.mean() * 1e4) / 1e4);
                  if (showsSpread() && (metric == Metric.ACCURACY || metric == Metric.RANK1)) {
                    flat.put(
                        metric.key(test) + "_se", Math.round(estimate.standardError() * 1e4) / 1e4);
                  }
                }));
    return flat;
  }

  /** Whether there are enough folds for a standard error to mean something. */
  public boolean showsSpread() {
    return folds.size() >= 5;
  }

  /** Rank-1 or else accuracy on the main test: the higher, the better. */
  public double headline() {
    Map<String, Double> flat = flat();
    return flat.getOrDefault("rank1", flat.getOrDefault("accuracy", 0.0));
  }

  /** The different photos in the tests whose face was missed. */
  public long missedFaces() {
    return folds.stream().flatMap(fold -> fold.missed().stream()).distinct().count();
  }
}
