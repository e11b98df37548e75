package org.likeness.evaluation.result;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.evaluation.metric.Estimate;
import org.likeness.evaluation.metric.Identification;
import org.likeness.evaluation.metric.OperatingPoint;
import org.likeness.evaluation.metric.Scores;
import org.likeness.evaluation.trial.ScoredTrials;
import org.likeness.work.Parallel;

/** Works out which metrics a test's scores can support, and their values. */
final class Measures {
  /** A rate is reported only if this many impostors may match at it. */
  private static final int FEWEST_ERRORS = 2;

  private Measures() {}

  /** Each metric over the folds, for each test by name. The main test comes first. */
  static Map<String, Map<Metric, Estimate>> of(List<FoldResult> folds, OptionalDouble own) {
    Map<String, Map<Metric, Estimate>> tests = new LinkedHashMap<>();
    List<ScoredTrials> first = folds.getFirst().tests();
    for (int t = 0; t < first.size(); t++) {
      int test = t;
      List<Map<Metric, Double>> each =
          Parallel.map(
              folds, (FoldResult fold) -> of(fold.tests().get(test), fold.threshold(), own));
      Map<Metric, Estimate> estimates = new EnumMap<>(Metric.class);
      for (Metric metric : Metric.values()) {
        double[] values =
            each.stream()
                .mapToDouble(fold -> 100 * fold.getOrDefault(metric, Double.NaN))
                .toArray();
        if (Arrays.stream(values).noneMatch(Double::isNaN)) {
          estimates.put(metric, Estimate.of(values));
        }
      }
      tests.put(first.get(t).trials().name(), estimates);
    }
    return tests.containsKey("") ? tests : withMeanRank(tests);
  }

  // FERET has no main test: its headline is the plain mean over the probe sets.
  private static Map<String, Map<Metric, Estimate>> withMeanRank(
      Map<String, Map<Metric, Estimate>> tests) {
    Map<String, Map<Metric, Estimate>> all = new LinkedHashMap<>();
    tests.values().stream()
        .flatMap(metrics -> Stream.ofNullable(metrics.get(Metric.RANK1)))
        .mapToDouble(Estimate::mean)
        .average()
        .ifPresent(mean -> all.put("", Map.of(Metric.RANK1, Estimate.of(mean))));
    all.putAll(tests);
    return all;
  }

  private static Map<Metric, Double> of(
      ScoredTrials test, @Nullable OperatingPoint fixed, OptionalDouble own) {
    Map<Metric, Double> metrics = new EnumMap<>(Metric.class);
    Scores scores = test.scores();
    if (test.trials().search()) {
      Identification searches = test.identification();
      metrics.put(Metric.RANK1, searches.rank(1));
      metrics.put(Metric.RANK5, searches.rank(5));
      metrics.put(Metric.OPEN_SET, trueAccepts(searches.openSet(), 0.01));
    }
    if (fixed == null) {
      test.crossValidatedAccuracy().ifPresent(accuracy -> metrics.put(Metric.ACCURACY, accuracy));
    } else {
      OperatingPoint point = scores.at(fixed.threshold());
      metrics.put(Metric.ACCURACY, scores.balancedAccuracy(fixed.threshold()));
      metrics.put(Metric.DEVELOPMENT_ERROR, fixed.totalError());
      metrics.put(Metric.TOTAL_ERROR, point.totalError());
      metrics.put(Metric.FMR, point.fmr());
      metrics.put(Metric.FNMR, point.fnmr());
    }
    metrics.put(Metric.EER, scores.equalErrorRate());
    metrics.put(Metric.AUC, scores.area());
    metrics.put(Metric.TAR_1_IN_100, trueAccepts(scores, 1e-2));
    metrics.put(Metric.TAR_1_IN_1000, trueAccepts(scores, 1e-3));
    metrics.put(Metric.TAR_1_IN_10000, trueAccepts(scores, 1e-4));
    own.ifPresent(
        threshold -> {
          metrics.put(Metric.DEFAULT_FMR, scores.at(threshold).fmr());
          metrics.put(Metric.DEFAULT_TAR, scores.at(threshold).trueAccepts());
        });
    return metrics;
  }

  private static double trueAccepts(Scores scores, double fmr) {
    return scores.impostorCount() * fmr < FEWEST_ERRORS
        ? Double.NaN
        : scores.atFmr(fmr).trueAccepts();
  }
}
