package org.likeness.cli.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.likeness.cli.Run.likeness;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.cli.Run;
import org.likeness.testing.Prerequisites;

class EvaluateCommandTest {
  @TempDir Path out;

  @Test
  void aSweepGivesALineARecipeAndItsScoreFileGivesTheSameFigures() {
    Path orl = Prerequisites.shared("data/orl");
    Run run =
        likeness(
            "evaluate",
            "orl",
            "--data",
            orl,
            "--recipe",
            "lbp",
            "--sweep",
            "patches=1x1,8x8",
            "--out",
            out,
            "--json");
    assertThat(run.status()).isZero();
    assertThat(run.json()).hasSize(2);
    var fine = run.json().getLast();
    assertThat(fine.get("protocol").asString()).isEqualTo("orl");
    assertThat(fine.get("recipe").asString()).isEqualTo("lbp");
    assertThat(fine.at("/metrics/rank1").asDouble())
        .isGreaterThan(90)
        .isNotEqualTo(run.json().getFirst().at("/metrics/rank1").asDouble());
    assertThat(out.resolve("index.html")).content().contains("lbp patches=1x1", "FERET mean");

    Path scores = out.resolve("scores/2-lbp-patches-8x8/test.csv");
    assertThat(
            likeness("evaluate", "scores", "--data", scores, "--json")
                .json()
                .getFirst()
                .get("metrics"))
        .isEqualTo(fine.get("metrics"));
  }

  @Test
  void mistakesAreNamed() {
    Run empty = likeness("evaluate", "orl", "--data", out, "--recipe", "lbp");
    assertThat(empty.status()).isEqualTo(2);
    assertThat(empty.err()).contains("Images missing", "(400)", "s1/1");
    assertThat(likeness("evaluate", "olr", "--data", out).err()).contains("no protocol olr", "orl");
  }
}
