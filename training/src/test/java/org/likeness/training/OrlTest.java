package org.likeness.training;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.FaceModel;
import org.likeness.face.FaceImage;
import org.likeness.photo.Photo;
import org.likeness.template.Calibration;
import org.likeness.template.Template;
import org.likeness.testing.Prerequisites;
import org.likeness.training.recipe.Recipe;
import org.likeness.work.Progress;

/** Trained on photos 1 to 5 of ORL's people, and probed with 6 to 10. */
class OrlTest {
  private static List<LabelledFace> photos(int first) {
    Path orl = Prerequisites.shared("data/orl");
    return IntStream.range(0, 200)
        .mapToObj(
            i ->
                new LabelledFace(
                    "s" + (1 + i / 5),
                    FaceImage.cropped(
                        Photo.read(
                            orl.resolve("s" + (1 + i / 5) + "/" + (first + i % 5) + ".pgm")))))
        .toList();
  }

  private static double rank1(FaceModel model) {
    List<Template> gallery = model.encodeAll(photos(1).stream().map(LabelledFace::image).toList());
    List<Template> probes = model.encodeAll(photos(6).stream().map(LabelledFace::image).toList());
    return IntStream.range(0, 200)
            .filter(
                p ->
                    gallery.indexOf(
                                Collections.max(
                                    gallery, Comparator.comparingDouble(probes.get(p)::score)))
                            / 5
                        == p / 5)
            .count()
        / 2.0;
  }

  @Test
  void cdlfdWithThePapersSettings() {
    assertThat(rank1(new Fitter(photos(1), null, Progress.SILENT).fit(Recipe.named("cdlfd"))))
        .isGreaterThanOrEqualTo(97.5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"cdlfd", "multiscale"})
  void aTrainedModelKnowsNewPhotosAndItsOwn(String recipe) {
    List<LabelledFace> faces = photos(1);
    FaceModel model = Trainer.train(Recipe.named(recipe), faces, null, Progress.SILENT).model();
    assertThat(rank1(model)).isGreaterThanOrEqualTo(95);
    PairScores own = PairScores.of(model, faces);
    double threshold = model.calibration().threshold(Calibration.DEFAULT_FMR);
    assertThat(own.trueAccepts(threshold)).isGreaterThanOrEqualTo(0.5);
    assertThat(own.falseMatches(threshold)).isLessThanOrEqualTo(0.003);
  }
}
