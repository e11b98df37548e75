package org.likeness.evaluation.report;

import java.util.List;
import org.likeness.evaluation.plot.Xml;
import org.likeness.evaluation.result.FoldResult;
import org.likeness.evaluation.result.Result;

/** The timings and settings of each result, as HTML. */
record RecipeTables(List<Result> results) {
  String html() {
    StringBuilder out = new StringBuilder("<div class=scroll><table><tr><th>");
    out.append("<th>Seed<th>Folds<th>Fitting (s)<th>Encoding and scoring (s)<th>Faces missed");
    for (Result result : results) {
      out.append(
          Xml.format(
              "<tr><th>%s<td>%s<td>%d<td>%.1f<td>%.1f<td>%d",
              result.label(),
              result.settings().getOrDefault("seed", "–"),
              result.folds().size(),
              result.folds().stream().mapToDouble(FoldResult::fitSeconds).sum(),
              result.folds().stream().mapToDouble(FoldResult::testSeconds).sum(),
              result.missedFaces()));
    }
    out.append(
        "</table></div><p class=note>Work that recipes share is timed with the first.</p>\n");
    for (Result result : results) {
      out.append(
          Xml.format("<details><summary>Every setting of %s</summary><pre>", result.label()));
      out.append(Xml.format("recipe = %s\n", result.recipe()));
      result.settings().forEach((key, value) -> out.append(Xml.format("%s = %s\n", key, value)));
      out.append("</pre></details>\n");
    }
    return out.toString();
  }
}
