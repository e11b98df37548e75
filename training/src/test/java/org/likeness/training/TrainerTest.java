package org.likeness.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.FaceModel;
import org.likeness.error.LikenessException;
import org.likeness.face.FaceImage;
import org.likeness.image.GrayImage;
import org.likeness.photo.Photo;
import org.likeness.store.AtomicFile;
import org.likeness.template.Calibration;
import org.likeness.template.Template;
import org.likeness.training.recipe.Recipe;
import org.likeness.work.Parallel;
import org.likeness.work.Progress;

class TrainerTest {
  private static final List<LabelledFace> FACES = MadeUpFaces.of(16, 4, 1);
  private static final List<LabelledFace> STRANGERS = MadeUpFaces.of(12, 3, 2);

  @TempDir Path folder;

  private static FaceModel train(Recipe recipe) {
    return Trainer.train(recipe, FACES, null, Progress.SILENT).model();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cdlfd",
        "cdlfd-bow",
        "dfd",
        "dfd-vlad",
        "lbp",
        "multiscale",
        "mlbp",
        "mlpq",
        "mbsif"
      })
  void everyRecipeLearnsAndSurvivesItsFile(String name) {
    FaceModel model = new Fitter(FACES, null, Progress.SILENT).fit(MadeUpFaces.small(name));
    model.write(folder.resolve("a.model"));
    FaceModel read = FaceModel.read(folder.resolve("a.model"));
    List<FaceImage> images = STRANGERS.stream().map(LabelledFace::image).toList();
    assertThat(read.encodeAll(images)).isEqualTo(model.encodeAll(images));
    assertThat(read.provenance()).isEqualTo(model.provenance());
    assertThat(read.provenance().trainedOn("PERSON 1-3")).isTrue();
    assertThat(read.provenance().trainedOn("person 2-3")).isFalse();
    assertThat(PairScores.of(read, STRANGERS).accuracy()).isGreaterThan(0.7);

    for (byte level : new byte[] {0, (byte) 200}) {
      byte[] pixels = new byte[64 * 64];
      Arrays.fill(pixels, level);
      List<Template> pair =
          read.encodeAll(
              List.of(
                  FaceImage.cropped(Photo.of(new GrayImage(64, 64, pixels))), images.getFirst()));
      assertThat(pair.getFirst().score(pair.getLast())).isFinite();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"cdlfd", "multiscale"})
  void theSameSeedGivesTheSameFileOnAnyNumberOfThreads(String name) {
    Recipe recipe = MadeUpFaces.small(name);
    Parallel.withThreads(1, () -> train(recipe)).write(folder.resolve("a.model"));
    Parallel.withThreads(3, () -> train(recipe)).write(folder.resolve("b.model"));
    assertThat(folder.resolve("a.model")).hasSameBinaryContentAs(folder.resolve("b.model"));
    assertThat(train(recipe.with("seed=2")).id())
        .isNotEqualTo(FaceModel.read(folder.resolve("a.model")).id());
  }

  @Test
  void sharingWorkChangesNoModel() {
    Fitter sharing = new Fitter(FACES, null, Progress.SILENT).sharing();
    Recipe cdlfd = MadeUpFaces.small("cdlfd");
    Recipe multiscale = MadeUpFaces.small("multiscale");
    for (Recipe recipe :
        List.of(
            cdlfd,
            cdlfd.with("nearest=2"),
            cdlfd.with("words=6"),
            cdlfd.with("signed-root=false"),
            multiscale,
            MadeUpFaces.small("mbsif"),
            multiscale.with("wccn=false"),
            multiscale.with("fusion=mean"),
            multiscale.with("seed=2"))) {
      assertThat(sharing.fit(recipe).id())
          .isEqualTo(new Fitter(FACES, null, Progress.SILENT).fit(recipe).id());
    }
  }

  @Test
  void theSvmsPeopleAreNotAmongThoseThatTheSubspacesFirstSee() {
    FittingSet set = FittingSet.of(FACES, List.of(), Recipe.named("multiscale"));
    List<FaceImage> seen = set.first().images();
    assertThat(set.pairs())
        .isNotEmpty()
        .flatExtracting(pair -> List.of(set.images().get(pair.a()), set.images().get(pair.b())))
        .doesNotContainAnyElementsOf(seen);
  }

  @Test
  void theSvmWeighsAScoreByWhatItTells() {
    Random random = new Random(1);
    List<ScoreFusion.Pair> pairs =
        IntStream.range(0, 2000).mapToObj(i -> new ScoreFusion.Pair(0, 0, i % 4 == 3)).toList();
    List<double[]> scores =
        DoubleStream.of(1, 0, -0.5)
            .mapToObj(
                gap ->
                    pairs.stream()
                        .mapToDouble(pair -> (pair.same() ? gap : 0) + random.nextGaussian())
                        .toArray())
            .toList();
    assertThat(ScoreFusion.weights(scores, pairs, 1))
        .containsExactly(new double[] {0.667, 0, -0.333}, within(0.08));
  }

  @Test
  void aSmallSetKeepsFewerAxesAndSaysSo() {
    TrainingResult result = Trainer.train(MadeUpFaces.small("cdlfd"), FACES, null, Progress.SILENT);
    assertThat(result.notes())
        .anyMatch(note -> note.startsWith("Kept 12 whitened axes"))
        .anyMatch(note -> note.contains("extrapolated"));
    double threshold = result.model().calibration().threshold(Calibration.DEFAULT_FMR);
    assertThat(PairScores.of(result.model(), STRANGERS).falseMatches(threshold)).isLessThan(0.01);
  }

  @Test
  void aCohortThatOnlyTheFinalFitCouldFillDoesNotLetStrangersIn() {
    Recipe recipe = MadeUpFaces.small("lbp").with("cohort=2000");
    FaceModel model =
        Trainer.train(recipe, MadeUpFaces.of(110, 2, 5), null, Progress.SILENT).model();
    assertThat(
            PairScores.of(model, STRANGERS)
                .falseMatches(model.calibration().threshold(Calibration.DEFAULT_FMR)))
        .isLessThan(0.01);
  }

  @Test
  void aModelOfFewPeopleMatchesAPhotoWithItself() {
    List<LabelledFace> faces = MadeUpFaces.of(10, 4, 6);
    FaceModel model =
        Trainer.train(MadeUpFaces.small("multiscale"), faces, null, Progress.SILENT).model();
    Template template = model.encodeAll(List.of(faces.getFirst().image())).getFirst();
    assertThat(model.compare(template, template).isMatch()).isTrue();
  }

  @Test
  void copiesOfAPhotoAreNoEvidence() {
    List<LabelledFace> twice =
        MadeUpFaces.of(10, 1, 7).stream().flatMap(face -> Stream.of(face, face)).toList();
    assertThatThrownBy(() -> Calibrator.calibrate(train(MadeUpFaces.small("lbp")), twice))
        .hasMessageContaining("different photos");
  }

  @Test
  void tooFewPeopleOrPhotosAreRefused() {
    for (List<LabelledFace> faces :
        List.of(MadeUpFaces.of(3, 5, 3), MadeUpFaces.of(20, 1, 3), List.<LabelledFace>of())) {
      assertThatThrownBy(() -> Trainer.train(Recipe.named("cdlfd"), faces, null, Progress.SILENT))
          .isInstanceOf(LikenessException.class)
          .hasMessageContaining("at least 6 people");
    }
  }

  @Test
  void calibratingChangesOnlyThresholdsAndRefusesTrainingPeople() {
    FaceModel model = train(MadeUpFaces.small("cdlfd"));
    FaceModel calibrated = Calibrator.calibrate(model, STRANGERS).model();
    assertThat(calibrated.id()).isEqualTo(model.id());
    assertThat(calibrated.calibration()).isNotEqualTo(model.calibration());
    assertThatThrownBy(() -> Calibrator.calibrate(model, FACES))
        .hasMessageContaining("was trained on 16");
  }

  @Test
  void aDamagedOrNewerFileIsRefusedByName() throws IOException {
    Path file = folder.resolve("faces.model");
    train(MadeUpFaces.small("lbp")).write(file);
    byte[] good = Files.readAllBytes(file);
    Map<String, UnaryOperator<ByteBuffer>> damage =
        Map.of(
            "damaged", bytes -> bytes.put(good.length / 2, (byte) ~good[good.length / 2]),
            "cut short", bytes -> bytes.limit(good.length - 9),
            "Upgrade", bytes -> bytes.put(8, (byte) 2),
            "not a Likeness model", bytes -> bytes.limit(0));
    for (var entry : damage.entrySet()) {
      ByteBuffer bytes = entry.getValue().apply(ByteBuffer.wrap(good.clone()));
      Files.write(file, Arrays.copyOf(bytes.array(), bytes.limit()));
      assertThatThrownBy(() -> FaceModel.read(file))
          .hasMessageContaining("faces.model")
          .hasMessageContaining(entry.getKey());
    }
  }

  @Test
  void aFailedWriteLeavesTheOldFile() throws IOException {
    Path file = Files.writeString(folder.resolve("old.model"), "old");
    assertThatThrownBy(
            () ->
                AtomicFile.write(
                    file,
                    channel -> {
                      channel.write(ByteBuffer.allocate(100));
                      throw new IOException("No space left on device");
                    }))
        .hasMessageContaining("old.model")
        .hasMessageContaining("No space");
    assertThat(folder.toFile().list()).containsExactly("old.model");
    assertThat(file).hasContent("old");
  }
}
