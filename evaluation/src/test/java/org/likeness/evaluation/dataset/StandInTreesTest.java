package org.likeness.evaluation.dataset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.evaluation.MadeUpFaces;
import org.likeness.evaluation.protocol.Fold;
import org.likeness.evaluation.protocol.Framing;
import org.likeness.evaluation.protocol.LandmarkFile;
import org.likeness.evaluation.protocol.Protocol;
import org.likeness.evaluation.protocol.TextLines;
import org.likeness.evaluation.result.Evaluation;
import org.likeness.evaluation.result.FoldResult;
import org.likeness.evaluation.result.Result;
import org.likeness.evaluation.run.Candidate;
import org.likeness.evaluation.run.Runner;
import org.likeness.face.FaceSearch;
import org.likeness.table.Row;
import org.likeness.table.Table;
import org.likeness.testing.Prerequisites;
import org.likeness.training.recipe.Recipe;
import org.likeness.work.Progress;

/** The sets that need a signed agreement, on made-up images with the real names and counts. */
class StandInTreesTest {
  @TempDir Path root;

  @Test
  void feret() {
    Path lists = Prerequisites.shared("data/protocols/feret");
    for (List<String> line : TextLines.words(lists.resolve("coords.3368"))) {
      MadeUpFaces.write(line.getFirst().substring(0, 5), root.resolve(line.getFirst() + ".pgm"));
    }
    Protocol aligned =
        Protocols.named(
            "feret", new DataSource(root, lists, null, null, FaceSearch.DEFAULT, 1, 1, 1));
    Fold fold = aligned.folds().getFirst();
    assertThat(fold.training()).hasSize(736);
    assertThat(fold.tests())
        .extracting(t -> t.probes().size())
        .containsExactly(1195, 194, 722, 234);
    assertThat(fold.tests()).allMatch(test -> test.references().size() == 1196);
    LandmarkFile eyes = ((Framing.Marked) aligned.framing()).landmarks();
    assertThat(fold.scoredPhotos()).allMatch(photo -> eyes.find(photo).isPresent());
    assertThat(eyes.find(Path.of("00001fa010_930831.tif")).orElseThrow().rightEye().x())
        .isCloseTo(163, within(1e-9));

    Evaluation found =
        MadeUpFaces.run(
            Protocols.named(
                "feret", new DataSource(root, lists, null, null, FaceSearch.CROPPED, 1, 1, 1)));
    assertThat(found.results().getFirst().flat())
        .containsEntry("rank1", 100.0)
        .containsEntry("dup2_rank1", 100.0);
    assertThat(found.facts().get("Overlap found"))
        .startsWith("307 test people, 270 reference photos and 454 probe photos");
  }

  @Test
  void ar() throws IOException {
    for (int n = 0; n < 100 * 26; n++) {
      String person = String.format(Locale.ROOT, "%s-%03d", n < 1300 ? "m" : "W", n / 26 % 50 + 1);
      int shot = n % 26 + 1;
      // Everyone's scarves look like one other person, so that the two tests differ.
      boolean scarf = (shot >= 11 && shot <= 13) || shot >= 24;
      MadeUpFaces.write(
          scarf ? "m-001" : person,
          root.resolve(String.format(Locale.ROOT, "%s-%02d.bmp", person, shot)));
    }
    Protocol ar = Protocols.named("ar", DataSource.of(root));
    assertThat(ar.folds().getFirst().training()).hasSize(1400);
    assertThat(MadeUpFaces.run(ar).results().getFirst().flat())
        .containsEntry("sunglasses_rank1", 100.0)
        .containsEntry("scarf_rank1", 1.0)
        .containsEntry("rank1", 50.5);

    Files.delete(root.resolve("W-050-26.bmp"));
    Files.delete(root.resolve("m-002-01.bmp"));
    assertThatThrownBy(() -> Protocols.named("ar", DataSource.of(root)))
        .hasMessageContainingAll("(2)", "W-050-26", "M-002-01");
  }

  @Test
  void xm2vts() {
    Path subjects = Prerequisites.shared("data/protocols/xm2vts-subjects.csv");
    for (Row row : Table.read(subjects, "subject").rows()) {
      String person = row.text("subject");
      for (int n = 0; n < 8; n++) {
        MadeUpFaces.write(
            person,
            root.resolve(person).resolve(person + "_" + (n / 2 + 1) + "_" + (n % 2 + 1) + ".ppm"));
      }
    }
    Recipe fused = MadeUpFaces.RECIPE.with("regions=2x1", "fusion=svm");
    for (int lausanne : new int[] {1, 2}) {
      Protocol protocol =
          Protocols.named(
              "xm2vts",
              new DataSource(root, subjects, null, null, FaceSearch.CROPPED, 1, 1, lausanne));
      assertThat(protocol.folds().getFirst().training()).hasSize(lausanne == 1 ? 600 : 800);
      Result result =
          new Runner(protocol, List.of(new Candidate.Untrained("", fused)), Progress.SILENT)
              .run(null)
              .results()
              .getFirst();
      FoldResult fold = result.folds().getFirst();
      assertThat(fold.development().select(true)).hasSize(lausanne == 1 ? 600 : 400);
      assertThat(fold.development().select(false)).hasSize(40_000);
      assertThat(fold.tests().getFirst().select(true)).hasSize(400);
      assertThat(fold.tests().getFirst().select(false)).hasSize(112_000);
      assertThat(result.flat().get("total_error")).isLessThan(1);
    }
  }
}
