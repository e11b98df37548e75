package org.likeness.evaluation.paper;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.evaluation.result.Result;
import org.likeness.evaluation.run.Variant;
import org.likeness.training.recipe.Recipe;

class PaperTablesTest {
  @ParameterizedTest
  @CsvSource({
    "cdlfd-6, feret, 76.5 92.49 94.24 93.75 95.25",
    "cdlfd-7, feret, 94.75 95.08 95.11 94.9 94.72 92.69 94.71 95.18 95.25 95.14",
    "cdlfd-8, feret, 94.85 95.11 94.95 95.25",
    "cdlfd-9, ar, 98.82 99.16 98.91 98.74 98.74 99.07 99.33 99.33 99.41 99.07",
    "cdlfd-figure-6, orl, 95.25 none",
    "cdlfd-claims, orl, 95.25 none none",
    "multiscale-tuned, lfw-view2, 88.6 91.27 93.4 93.03",
    "multiscale-claims, lfw-view2, 93.03 none none none",
    "multiscale-1, xm2vts, 2.41 0.81 0.72 0.31",
    "multiscale-2, lfw-view2, 88.6 91.27 93.4 93.03"
  })
  void eachRowIsAValidRecipeAndFindsThePapersFigure(String table, String protocol, String figures) {
    List<String> found = new ArrayList<>();
    for (Variant row : PaperTables.rows(table)) {
      Recipe recipe = Recipe.named(row.recipe()).with(row.settings());
      Result result = new Result("", recipe.name(), recipe.settings(), List.of(), Map.of());
      found.add(Published.beside(protocol, result).map(p -> "" + p.headline()).orElse("none"));
    }
    assertThat(String.join(" ", found)).isEqualTo(figures);
  }
}
