package org.likeness.training;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.likeness.FaceModel;
import org.likeness.explain.Explanation;
import org.likeness.face.FaceChoice;
import org.likeness.face.FaceImage;
import org.likeness.face.FaceSearch;
import org.likeness.image.Similarity;
import org.likeness.photo.PeopleFolder;
import org.likeness.photo.PersonPhoto;
import org.likeness.photo.Photo;
import org.likeness.template.Calibration;
import org.likeness.template.Template;
import org.likeness.testing.Prerequisites;
import org.likeness.training.detect.DetectorData;
import org.likeness.training.recipe.Recipe;
import org.likeness.work.Parallel;
import org.likeness.work.Progress;

/** The shipped file, on people that it never saw. */
class EmbeddedModelTest {
  private final FaceModel model = FaceModel.embedded();
  private final double threshold = model.calibration().threshold(Calibration.DEFAULT_FMR);

  private static Photo sample(String name) {
    return Photo.read(Prerequisites.root().resolve("samples/" + name + ".jpg"));
  }

  private List<LabelledFace> read(List<PersonPhoto> photos, FaceSearch search) {
    return LabelledFaces.read(photos, model.finder(), search, Progress.SILENT, (_, _) -> {});
  }

  @Test
  void lfwTestPeople() {
    DetectorData data = new DetectorData(Prerequisites.shared("data"));
    assertThat(data.testFaces()).noneMatch(photo -> model.provenance().trainedOn(photo.person()));
    List<PersonPhoto> photos =
        data.testFaces().stream()
            .filter(photo -> photo.file().toString().matches(".*_000[1-8]\\.jpg"))
            .map(photo -> new PersonPhoto(photo.person(), photo.file()))
            .toList();
    PairScores scores = PairScores.of(model, read(photos, FaceSearch.of(FaceChoice.CENTER)));
    assertThat(scores.accuracy()).isGreaterThan(0.945);
    assertThat(scores.trueAccepts(threshold)).isGreaterThan(0.4);
    assertThat(scores.falseMatches(threshold)).isLessThan(0.001);
  }

  @Test
  void orlOnOneCameraAndAdaptedToIt() {
    List<LabelledFace> faces =
        read(PeopleFolder.read(Prerequisites.shared("data/orl")).photos(), FaceSearch.CROPPED);
    PairScores scores = PairScores.of(model, faces);
    assertThat(scores.trueAccepts(threshold)).isGreaterThan(0.82);
    assertThat(scores.falseMatches(threshold)).isLessThanOrEqualTo(0.001);

    TrainingResult adapted =
        Trainer.train(
            Recipe.named("default"),
            faces.subList(0, 200),
            model.parts().detector(),
            Progress.SILENT);
    assertThat(adapted.notes())
        .anyMatch(note -> note.startsWith("Adapted"))
        .anyMatch(note -> note.contains("for the embedded model"));
    PairScores others = PairScores.of(adapted.model(), faces.subList(200, faces.size()));
    double own = adapted.model().calibration().threshold(Calibration.DEFAULT_FMR);
    assertThat(others.falseMatches(own)).isLessThan(0.005);
    assertThat(others.trueAccepts(own)).isGreaterThan(0.7);
  }

  @Test
  void aTeacherOfFewPeopleAdaptsTheEmbeddedModel() {
    List<LabelledFace> faces =
        read(
            PeopleFolder.read(Prerequisites.shared("data/orl")).photos().subList(0, 80),
            FaceSearch.CROPPED);
    TrainingResult taught =
        Trainer.teach(
            Recipe.named("default"), faces, model.parts().detector(), model, Progress.SILENT);
    assertThat(taught.notes()).anyMatch(note -> note.startsWith("Adapted"));
    assertThat(taught.trueAccepts()).isGreaterThan(0.7);
    assertThat(taught.model().provenance().trainedOn(faces.getFirst().person())).isTrue();
  }

  @Test
  void enlargingAPhotoOrTurningItGreyKeepsTheMatch() {
    Template first = model.encode(sample("first-1"));
    Photo photo = sample("first-2");
    Photo large =
        Photo.of(
            photo.rgb().crop(new Similarity(0.25, 0, 0, 0), 4 * photo.width(), 4 * photo.height()));
    for (Photo form : List.of(photo, large, Photo.of(photo.gray()))) {
      assertThat(model.compare(first, model.encode(form)).isMatch()).isTrue();
    }
    assertThat(model.compare(first, model.encode(sample("second-1"))).isMatch()).isFalse();
    assertThat(first.toBytes().length).isLessThanOrEqualTo(512);
  }

  @Test
  void manyThreadsGetTheSameTemplate() {
    Photo photo = sample("third-1");
    assertThat(Parallel.withThreads(8, () -> Parallel.map(32, _ -> model.encode(photo))))
        .containsOnly(model.encode(photo));
  }

  @Test
  void anExplanationPointsAtTheFaceAndNotTheBackground() {
    Function<String, FaceImage> face =
        name -> model.finder().one(sample(name), FaceSearch.DEFAULT).image();
    Explanation explanation = Explanation.of(model, face.apply("first-1"), face.apply("first-2"));
    int strongest = explanation.regions().indexOf(Collections.max(explanation.regions()));
    assertThat(strongest / Explanation.GRID.columns()).isBetween(2, 5);
    assertThat(strongest % Explanation.GRID.columns()).isBetween(2, 4);
    assertThat(explanation.descriptors()).hasSameSizeAs(Recipe.named("default").blocks());
    assertThat(Photo.read(explanation.png()).width()).isEqualTo(explanation.image().getWidth());
  }
}
