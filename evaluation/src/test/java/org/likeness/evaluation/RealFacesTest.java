package org.likeness.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.likeness.evaluation.dataset.DataSource;
import org.likeness.evaluation.dataset.Protocols;
import org.likeness.evaluation.protocol.Framing;
import org.likeness.evaluation.protocol.Protocol;
import org.likeness.evaluation.run.Candidate;
import org.likeness.evaluation.run.Runner;
import org.likeness.evaluation.trial.Subject;
import org.likeness.face.FaceChoice;
import org.likeness.face.FaceSearch;
import org.likeness.testing.Prerequisites;
import org.likeness.training.recipe.Recipe;
import org.likeness.work.Progress;

/** ORL in full, and Yale B and LFW cut down. */
class RealFacesTest {
  private static Protocol protocol(String name, String data) {
    return Protocols.named(name, DataSource.of(Prerequisites.shared("data/" + data)));
  }

  private static Map<String, Double> run(Protocol protocol, Recipe recipe) {
    List<Candidate> one = List.of(new Candidate.Untrained("", recipe));
    return new Runner(protocol, one, Progress.SILENT).run(null).results().getFirst().flat();
  }

  @Test
  void cdlfdOnOrl() {
    assertThat(run(protocol("orl", "orl"), Recipe.named("cdlfd")).get("rank1"))
        .isGreaterThanOrEqualTo(97.5);
  }

  @Test
  void aSmallCdlfdOnYaleB() {
    Protocol yale = protocol("yale-b", "yale-b");
    assertThat(yale.folds().getFirst().training()).hasSize(640);
    assertThat(yale.folds().getFirst().tests().getFirst().size()).isEqualTo(28 * 1746);
    Recipe small =
        Recipe.named("cdlfd").with("size=64x64", "cells=4x4", "words=16", "tan-triggs=true");
    assertThat(run(yale.cutDown(1, 5), small).get("rank1")).isGreaterThan(85);
  }

  @Test
  void oneScaleOnOneFoldOfLfw() {
    Protocol view2 = protocol("lfw-view2", "lfw-a");
    assertThat(view2.framing()).isEqualTo(new Framing.Window(80, 60, 90, 130));
    assertThat(view2.folds()).hasSize(10).allMatch(fold -> fold.tests().getFirst().size() == 600);
    Recipe small =
        Recipe.named("mlbp").with("lbp.radii=2", "size=45x65", "patches=2x2", "pca.dimensions=100");
    assertThat(run(view2.cutDown(1, 1200), small).get("accuracy")).isGreaterThan(72);
  }

  @Test
  void lfwInColourIsSearchedForItsCentralFace() {
    Protocol view1 = protocol("lfw-view1", "lfw");
    assertThat(view1.framing()).isEqualTo(new Framing.Found(FaceSearch.of(FaceChoice.CENTER)));
    assertThat(Subject.enrol(view1.folds().getFirst().training())).hasSize(4038 - 3);
    assertThat(view1.folds().getFirst().tests().getFirst().size()).isEqualTo(1000);
  }
}
