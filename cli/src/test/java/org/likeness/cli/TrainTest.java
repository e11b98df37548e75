package org.likeness.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.likeness.cli.MadeUpPeople.train;
import static org.likeness.cli.Run.likeness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.FaceModel;
import org.likeness.training.recipe.Recipe;
import tools.jackson.databind.JsonNode;

class TrainTest {
  @TempDir Path dir;
  private Path people;
  private Path model;

  @BeforeEach
  void writePeople() throws IOException {
    people = MadeUpPeople.write(dir.resolve("people"), 1, 8, 3);
    model = dir.resolve("own.model");
  }

  @Test
  void printsOneSummaryAndTheSameModelEachTime() throws IOException {
    Run run = train(people, model, "--json");
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.json()).hasSize(1);
    JsonNode summary = run.json().getFirst();
    assertThat(summary.get("people").asInt()).isEqualTo(8);
    assertThat(summary.get("photos").asInt()).isEqualTo(24);
    byte[] first = Files.readAllBytes(model);
    assertThat(train(people, model).out()).contains("24 photos of 8 people", "false-match rates");
    assertThat(model).hasBinaryContent(first);
  }

  @Test
  void aBadPhotoIsReportedAndTrainingGoesOn() throws IOException {
    Files.writeString(people.resolve("p2/broken.jpg"), "<html>");
    Files.writeString(people.resolve("p2/Thumbs.db"), "x");
    Files.copy(people.resolve("p1/1.png"), people.resolve("loose.png"));
    Run run = train(people, model, "--json");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.json().getFirst().get("error").asString()).isEqualTo("unsupported-format");
    assertThat(run.json().getLast().get("photos").asInt()).isEqualTo(24);
    assertThat(run.err()).contains("Skipped 1 file", "loose.png");
    assertThat(FaceModel.read(model).provenance().people()).hasSize(8);
  }

  @Test
  void aFailedRunLeavesTheOldFile() throws IOException {
    Files.writeString(model, "old");
    Run run = train(MadeUpPeople.write(dir.resolve("few"), 1, 2, 2), model);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("Too few people").doesNotContain("\tat ");
    assertThat(model).hasContent("old");
  }

  @ParameterizedTest
  @CsvSource({
    "--set, words=0, words",
    "--set, colour=red, colour",
    "--threads, 0, threads",
    "--min-face, -3, -3",
    "--face, left, left"
  })
  void anImpossibleValueIsNamed(String option, String value, String named) {
    Run run = train(people, model, option, value);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(named).doesNotContain("Unexpected");
    assertThat(model).doesNotExist();
  }

  @Test
  void thePathsAreCheckedFirst() {
    assertThat(train(people, dir.resolve("absent/own.model")).err()).contains("absent", "missing");
    assertThat(train(people.resolve("p1"), model).err()).contains("no sub-folder with photos");
    assertThat(train(people, people.resolve("p1/1.png")).err()).contains("Not writing over");
  }

  @Test
  void calibrateChangesThresholdsAlone() throws IOException {
    train(people, model);
    Path others = MadeUpPeople.write(dir.resolve("others"), 11, 20, 3);
    Path tuned = dir.resolve("tuned.model");
    Run run = likeness("calibrate", others, "--cropped", "--model", model, "--out", tuned);
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(FaceModel.read(tuned).id()).isEqualTo(FaceModel.read(model).id());
    assertThat(FaceModel.read(tuned).calibration())
        .isNotEqualTo(FaceModel.read(model).calibration());
  }

  @Test
  void whatRecipesPrintsIsARecipeFile() throws IOException {
    for (String name : Recipe.names()) {
      assertThat(likeness("recipes").out()).contains(name + " ");
      Path file = Files.writeString(dir.resolve("mine.recipe"), likeness("recipes", name).out());
      assertThat(Recipe.read(file)).isEqualTo(Recipe.named(name));
    }
  }
}
