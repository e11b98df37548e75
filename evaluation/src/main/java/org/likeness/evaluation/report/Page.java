package org.likeness.evaluation.report;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.likeness.evaluation.plot.Figure;
import org.likeness.evaluation.plot.Xml;
import org.likeness.evaluation.protocol.Framing;
import org.likeness.evaluation.result.Evaluation;
import org.likeness.evaluation.result.Result;
import org.likeness.evaluation.trial.ScoredTrials;

/** Lays out the report's page, and collects the figures on it. Not thread-safe. */
final class Page {
  private final Evaluation evaluation;
  private final Result featured;
  private final StringBuilder out = new StringBuilder();
  private final Map<String, String> plots = new LinkedHashMap<>();

  Page(Evaluation evaluation, String command) {
    this.evaluation = evaluation;
    featured = Collections.max(evaluation.results(), Comparator.comparingDouble(Result::headline));
    String title =
        "Evaluation: " + evaluation.protocol() + (evaluation.whole() ? "" : ", cut down");
    out.append("<!doctype html><html lang=en><meta charset=utf-8>")
        .append("<meta name=viewport content='width=device-width, initial-scale=1'>")
        .append(Xml.format("<title>%s</title><style>", title))
        .append(style())
        .append(Xml.format("</style><main><p class=brand>Likeness</p><h1>%s</h1>\n", title));
    out.append(new MetricTable(evaluation, "").html()).append("<dl>");
    evaluation
        .facts()
        .forEach((topic, fact) -> out.append(Xml.format("<dt>%s<dd>%s", topic, fact)));
    out.append(command.isEmpty() ? "" : Xml.format("<dt>Command<dd><code>%s</code>", command));
    out.append("</dl>\n");
    addTests();
    Framing framing = evaluation.framing();
    if (framing != null) {
      out.append(Xml.format("<h2>The worst errors of %s</h2>", featured.label()));
      out.append(new WorstErrors(featured, framing).html());
      addLearned();
      out.append("<h2>Recipes and timings</h2>")
          .append(new RecipeTables(evaluation.results()).html());
    }
    out.append("</main></html>\n");
  }

  String html() {
    return out.toString();
  }

  /** Each figure's SVG, by the name of its file. */
  Map<String, String> plots() {
    return plots;
  }

  private void addTests() {
    List<ScoredTrials> tests = featured.folds().getFirst().tests();
    for (int t = 0; t < tests.size(); t++) {
      String name = tests.get(t).trials().name();
      Curves curves = new Curves(evaluation.results(), t);
      out.append(
          Xml.format(
              "<h2>%s</h2><p class=note>%s%s.</p>",
              name.isEmpty() ? "Curves" : "Test: " + name.replace('_', ' '),
              curves.size(),
              featured.folds().size() > 1 ? ", pooled over the folds for the curves" : ""));
      out.append(name.isEmpty() ? "" : new MetricTable(evaluation, name).html());
      out.append("<div class=plots>");
      curves.figures(featured).forEach(f -> add(name.isEmpty() ? "" : name + "-", "", f));
      out.append("</div>\n");
    }
  }

  private void addLearned() {
    List<Result> results = evaluation.results();
    if (results.stream().allMatch(result -> result.folds().getFirst().figures().isEmpty())) {
      return;
    }
    out.append("<h2>What was learned</h2><div class=plots>");
    for (int r = 0; r < results.size(); r++) {
      for (Figure figure : results.get(r).folds().getFirst().figures()) {
        if (!plots.containsValue(figure.svg())) {
          add(Report.fileName(results, r) + "-", results.get(r).label(), figure);
        }
      }
    }
    out.append("</div>\n");
  }

  private void add(String prefix, String owner, Figure figure) {
    plots.put(prefix + figure.name() + ".svg", figure.svg());
    out.append("<figure>").append(figure.svg());
    out.append(
        Xml.format("<figcaption><b>%s</b> %s</figcaption></figure>", owner, figure.caption()));
  }

  private static String style() {
    try (InputStream css = Objects.requireNonNull(Page.class.getResourceAsStream("report.css"))) {
      return new String(css.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
