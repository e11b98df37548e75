package org.likeness.evaluation.report;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.likeness.evaluation.metric.Estimate;
import org.likeness.evaluation.paper.Published;
import org.likeness.evaluation.plot.Xml;
import org.likeness.evaluation.result.Evaluation;
import org.likeness.evaluation.result.Metric;
import org.likeness.evaluation.result.Result;

/** One test's table: a row for each result, with the paper's figures beside ours. */
record MetricTable(Evaluation evaluation, String test) {
  String html() {
    List<Result> results = evaluation.results();
    List<Metric> columns =
        Stream.of(Metric.values())
            .filter(metric -> results.stream().anyMatch(r -> metrics(r).containsKey(metric)))
            .toList();
    boolean cites = test.isEmpty() && results.stream().anyMatch(r -> published(r).isPresent());
    double best = results.stream().mapToDouble(Result::headline).max().orElseThrow();
    StringBuilder out = new StringBuilder("<div class=scroll><table><tr><th>In percent");
    columns.forEach(metric -> out.append(Xml.format("<th>%s", metric.label())));
    out.append(cites ? "<th>The paper, on its data" : "");
    for (Result result : results) {
      boolean leads = test.isEmpty() && results.size() > 1 && result.headline() == best;
      out.append(leads ? "<tr class=best>" : "<tr>").append(Xml.format("<th>%s", result.label()));
      columns.forEach(metric -> out.append("<td>").append(cell(result, metric)));
      if (cites) {
        out.append("<td class=paper>")
            .append(
                published(result)
                    .map(p -> Xml.format("%.2f<small>%s</small>", p.headline(), p.source()))
                    .orElse("–"));
      }
    }
    return out.append("</table></div>\n").toString();
  }

  private String cell(Result result, Metric metric) {
    Estimate estimate = metrics(result).get(metric);
    if (estimate == null) {
      return "–";
    }
    double error = estimate.standardError();
    return metric.text(estimate.mean())
        + (!result.showsSpread() ? "" : Xml.format("<small>± %.2f</small>", error))
        + published(result)
            .filter(paper -> paper.isComparableWith(evaluation))
            .map(paper -> paper.metrics().get(metric.key(test)))
            .map(value -> Xml.format("<small class=paper>paper %.2f</small>", value))
            .orElse("");
  }

  private Optional<Published> published(Result result) {
    boolean ownData = Set.of("folder", "pairs").contains(evaluation.protocol());
    return Published.beside(evaluation.protocol(), result)
        .filter(_ -> evaluation.whole() && !ownData);
  }

  private Map<Metric, Estimate> metrics(Result result) {
    return result.metrics().getOrDefault(test, Map.of());
  }
}
