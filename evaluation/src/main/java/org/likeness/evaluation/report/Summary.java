package org.likeness.evaluation.report;

import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.likeness.evaluation.metric.Estimate;
import org.likeness.evaluation.paper.Published;
import org.likeness.evaluation.result.Evaluation;
import org.likeness.evaluation.result.Metric;
import org.likeness.evaluation.result.Result;

/** The main figures of an evaluation as plain text. Thread-safe. */
public final class Summary {
  private static final Set<Metric> SHOWN =
      Set.of(
          Metric.RANK1,
          Metric.ACCURACY,
          Metric.TOTAL_ERROR,
          Metric.EER,
          Metric.TAR_1_IN_1000,
          Metric.DEFAULT_FMR,
          Metric.DEFAULT_TAR);

  private final Evaluation evaluation;

  /** The summary of an evaluation. */
  public Summary(Evaluation evaluation) {
    this.evaluation = evaluation;
  }

  /** The lines of one result: its label, and then one line for each test. */
  public String of(Result result) {
    StringJoiner lines = new StringJoiner("\n").add(result.label());
    result
        .metrics()
        .forEach((test, metrics) -> lines.add(line(test, metrics, result.showsSpread())));
    if (result.missedFaces() > 0) {
      lines.add("  Faces missed, each counted as an error: " + result.missedFaces());
    }
    Published.beside(evaluation.protocol(), result)
        .filter(paper -> paper.isComparableWith(evaluation))
        .ifPresent(
            paper -> lines.add("  The paper: " + paper.headline() + "% (" + paper.source() + ")"));
    return lines.toString();
  }

  private static String line(String test, Map<Metric, Estimate> metrics, boolean withSpread) {
    StringJoiner line = new StringJoiner("; ", test.isEmpty() ? "  " : "  " + test + ": ", "");
    metrics.forEach(
        (metric, estimate) -> {
          double error = estimate.standardError();
          if (SHOWN.contains(metric)) {
            String spread = withSpread ? " ± " + metric.text(error) : "";
            line.add(metric.label() + " " + metric.text(estimate.mean()) + spread + "%");
          }
        });
    return line.toString();
  }
}
