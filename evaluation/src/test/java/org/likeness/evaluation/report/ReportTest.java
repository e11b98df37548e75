package org.likeness.evaluation.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.evaluation.MadeUpFaces;
import org.likeness.evaluation.dataset.Protocols;
import org.likeness.evaluation.protocol.Overlap;
import org.likeness.evaluation.protocol.Protocol;
import org.likeness.evaluation.result.Evaluation;
import org.likeness.evaluation.run.Candidate;
import org.likeness.evaluation.run.Runner;
import org.likeness.evaluation.trial.ScoreFile;
import org.likeness.work.Progress;

class ReportTest {
  @TempDir Path root;

  @Test
  void isSelfContainedKeepsNamesAsTextAndItsScoresGiveItsFigures() throws Exception {
    MadeUpFaces.people(root.resolve("data"), "O'Hara & co", "b", "c", "d");
    Protocol protocol = Protocols.named("folder", MadeUpFaces.cropped(root.resolve("data"), 2, 1));
    Candidate odd = new Candidate.Untrained("<i>../x", MadeUpFaces.RECIPE);
    Evaluation found = new Runner(protocol, List.of(odd), Progress.SILENT).run(null);
    Report report = new Report(root.resolve("out"), false);
    report.write(found, "likeness <evaluate>");

    assertThat(Files.readString(report.page()))
        .contains("&lt;i&gt;../x", "O&#39;Hara &amp; co", "data:image/jpeg", "seed = 1")
        .contains(Overlap.NONE.description())
        .doesNotContain("<i>", "<evaluate>", "NaN")
        .doesNotContainPattern("(src|href)='(?!data:)");
    for (String plot : List.of("det", "roc", "scores", "search-cmc", "1--i-x-code-images")) {
      File file = report.folder().resolve("plots/" + plot + ".svg").toFile();
      var svg = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file);
      assertThat(svg.getDocumentElement().getTagName()).isEqualTo("svg");
    }
    assertThat(ScoreFile.read(report.folder().resolve("scores/1--i-x/test-2.csv")).values())
        .isEqualTo(found.results().getFirst().folds().getLast().tests().getFirst().values());
  }

  @Test
  void aSecondReportRemovesTheFirstOnesFilesAndNoOthers() throws IOException {
    MadeUpFaces.people(root.resolve("data"), "a", "b", "c", "d");
    Protocol protocol = Protocols.named("folder", MadeUpFaces.cropped(root.resolve("data"), 2, 1));
    Report report = new Report(root.resolve("out"), false);
    report.write(MadeUpFaces.run(protocol), "");
    Path scores = report.folder().resolve("scores/1-tiny/test-2.csv");
    Path own = Files.writeString(report.folder().resolve("plots/own.svg"), "");

    report.write(Evaluation.ofScores(scores, null), "");
    assertThat(scores).exists();
    assertThat(report.folder().resolve("plots/search-cmc.svg")).doesNotExist();
    assertThatThrownBy(() -> Evaluation.ofScores(scores, scores))
        .hasMessageContaining("other photos");

    report.write(MadeUpFaces.run(protocol.cutDown(1, 2)), "");
    assertThat(scores).doesNotExist();
    assertThat(own).exists();
  }

  @Test
  void scoresThatAreAllEqualOrAllMissedStillGiveAPage() throws IOException {
    for (String score : List.of("0", "nan")) {
      String rows = "bio_ref_subject_id,probe_subject_id,score\na,a,#\na,b,#\n".replace("#", score);
      Report report = new Report(root, false);
      report.write(Evaluation.ofScores(Files.writeString(root.resolve("s.csv"), rows), null), "");
      assertThat(Files.readString(report.page())).contains("50.00").doesNotContain("NaN");
    }
  }

  @Test
  void aReportThatBrokeOffIsClearedAwayToo() throws IOException {
    MadeUpFaces.people(root.resolve("data"), "a", "b", "c", "d");
    Protocol protocol = Protocols.named("folder", MadeUpFaces.cropped(root.resolve("data"), 2, 1));
    Report report = new Report(root.resolve("out"), false);
    Files.createDirectory(report.page());
    assertThatThrownBy(() -> report.write(MadeUpFaces.run(protocol), ""))
        .hasMessageContaining("index.html");
    Files.delete(report.page());
    Path scores = report.folder().resolve("scores/1-tiny/test-2.csv");
    Path half = Files.copy(scores, scores.resolveSibling(".likeness-half.tmp"));

    report.write(MadeUpFaces.run(protocol.cutDown(1, 2)), "");
    assertThat(scores).doesNotExist();
    assertThat(half).doesNotExist();
  }
}
