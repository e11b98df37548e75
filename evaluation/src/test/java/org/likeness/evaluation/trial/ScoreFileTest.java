package org.likeness.evaluation.trial;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.photo.PersonPhoto;

class ScoreFileTest {
  @TempDir Path folder;

  @Test
  void whatIsWrittenReadsBackAsASearch() throws IOException {
    List<PersonPhoto> people =
        List.of(new PersonPhoto("=Ada", Path.of("a")), new PersonPhoto("Hopper, G", Path.of("g")));
    double[] values = {0.1 + 0.2, -1, 2, Double.NaN};
    Path file = folder.resolve("scores.csv");
    ScoreFile.write(new ScoredTrials(Trials.search("", people, people), values), file);
    assertThat(Files.readAllLines(file))
        .startsWith("bio_ref_subject_id,probe_subject_id,probe_key,score")
        .contains("\"Hopper, G\",'=Ada,a,-1.0");
    ScoredTrials read = ScoreFile.read(file);
    assertThat(read.values()).containsExactly(values);
    assertThat(read.trials().search()).isTrue();
    assertThat(read.identification().rank(1)).isEqualTo(0.5);
  }

  @Test
  void aThresholdIsNotChosenOnThePairsThatItDecides() throws IOException {
    // Each person's pairs can be told apart, but only at a threshold that is wrong for the other.
    Path file =
        Files.writeString(
            folder.resolve("scores.csv"),
            "probe_subject_id;bio_ref_subject_id;score\na;a;2\na;x;1\nb;b;4,5\nb;x;3\n");
    ScoredTrials read = ScoreFile.read(file);
    assertThat(read.trials().search()).isFalse();
    assertThat(read.crossValidatedAccuracy()).hasValue(0.5);
  }
}
