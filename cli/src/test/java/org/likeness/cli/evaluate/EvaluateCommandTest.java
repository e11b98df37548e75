package org.likeness.cli.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.likeness.cli.Run.likeness;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.cli.Run;
import org.likeness.draw.Pictures;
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

  @Test
  @Timeout(120)
  void aKilledRunResumesToTheSameFiguresAndFacts() throws Exception {
    Path people = out.resolve("people");
    for (String name : List.of("first", "second", "third", "fourth", "fifth")) {
      Path own = Files.createDirectories(people.resolve(name));
      for (String photo : List.of(name + "-1.jpg", name + "-2.jpg", name + "-3.jpg")) {
        Files.copy(Prerequisites.root().resolve("samples").resolve(photo), own.resolve(photo));
      }
    }
    Pictures.save(
        new BufferedImage(99, 99, BufferedImage.TYPE_INT_RGB), people.resolve("first/wall.png"));
    Path folds = Files.createDirectories(out.resolve("report/folds"));
    Object[] words = {
      "evaluate", "folder", "--data", people, "--recipe=lbp", "--out", out.resolve("report")
    };
    Process killed = Run.process("--add-modules=jdk.incubator.vector", words).start();
    while (killed.isAlive() && !holdsAFold(folds)) {
      Thread.sleep(2);
    }
    killed.destroyForcibly().waitFor();
    Path half = Files.writeString(folds.resolve(".likeness-half.tmp"), "");

    Run whole = likeness(Arrays.copyOf(words, 5));
    assertThat(whole.err()).contains("wrong in a test: 1.");
    for (Run resumed : List.of(likeness(words), likeness(words))) {
      assertThat(resumed.out()).isEqualTo(whole.out());
      assertThat(resumed.err()).contains("finished by an earlier run", "wrong in a test: 1.");
    }
    assertThat(half).doesNotExist();
  }

  private static boolean holdsAFold(Path folds) throws IOException {
    try (Stream<Path> files = Files.list(folds)) {
      return files.anyMatch(file -> file.toString().endsWith(".fold"));
    }
  }
}
