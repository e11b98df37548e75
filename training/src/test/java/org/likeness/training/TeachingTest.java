package org.likeness.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.FaceModel;
import org.likeness.face.FaceImage;
import org.likeness.face.Landmarks;
import org.likeness.image.Similarity;
import org.likeness.training.linalg.Matrix;
import org.likeness.training.linalg.Regression;
import org.likeness.training.recipe.Recipe;
import org.likeness.work.Progress;

/** The default recipe's two ways of learning, on made-up faces with landmarks. */
class TeachingTest {
  private static final Recipe RECIPE =
      Recipe.named("default")
          .with(
              "descriptors=cdlfd@nose,bsif-5@eye",
              "pca.dimensions=40",
              "teacher.axes=60",
              "teacher.blends=300",
              "teacher.ridge=30",
              "words=4",
              "bsif.bits=5",
              "bsif.patches=2000",
              "kmeans.samples=300");
  private static final List<LabelledFace> FACES = marked(MadeUpFaces.of(24, 4, 1));
  private static final List<LabelledFace> STRANGERS = marked(MadeUpFaces.of(12, 3, 2));

  private static List<LabelledFace> marked(List<LabelledFace> faces) {
    Landmarks landmarks = Landmarks.MEAN.moved(new Similarity(18, 0, 20, 16));
    return faces.stream()
        .map(
            face -> new LabelledFace(face.person(), new FaceImage(face.image().photo(), landmarks)))
        .toList();
  }

  @Test
  void theJointModelTellsStrangersApartAndSurvivesItsFile(@TempDir Path folder) {
    FaceModel model =
        new Fitter(FACES, null, Progress.SILENT)
            .fit(RECIPE.with("nuisance=0.1", "nuisance.dimensions=5"));
    model.write(folder.resolve("joint.model"));
    FaceModel read = FaceModel.read(folder.resolve("joint.model"));
    assertThat(read.parts().encoder().negativeDimensions()).isEqualTo(5);
    assertThat(read.encode(FACES.getFirst().image()))
        .isEqualTo(model.encode(FACES.getFirst().image()));
    assertThat(PairScores.of(read, STRANGERS).accuracy()).isGreaterThan(0.8);
  }

  @Test
  void aStudentNeedsNoNames() {
    FaceModel teacher =
        Trainer.train(MadeUpFaces.small("lbp"), FACES, null, Progress.SILENT).model();
    List<LabelledFace> grouped =
        new Teacher(teacher).group(FACES.stream().map(LabelledFace::image).toList());
    for (int i = 0; i < FACES.size(); i++) {
      assertThat(
              FACES
                  .get(
                      grouped.stream()
                          .map(LabelledFace::person)
                          .toList()
                          .indexOf(grouped.get(i).person()))
                  .person())
          .isEqualTo(FACES.get(i).person());
    }
    FaceModel student = new Fitter(grouped, null, Progress.SILENT).taughtBy(teacher).fit(RECIPE);
    assertThat(PairScores.of(student, STRANGERS).accuracy()).isGreaterThan(0.8);
  }

  @Test
  void streamedRegressionRecoversALinearMapWithAnOffset() {
    Random random = new Random(1);
    Matrix weights = Matrix.gaussian(3, 20, random);
    Regression regression = new Regression(20, 3);
    for (int batch = 0; batch < 3; batch++) {
      Matrix x = Matrix.gaussian(50, 20, random).subtract(weights.row(0));
      regression.add(x, x.timesTransposed(weights).subtract(new float[] {5, -7, 1}));
    }
    assertThat(regression.solve(new double[20]).flat())
        .containsExactly(weights.flat(), within(1e-3f));
  }

  @Test
  void placesNeedLandmarks() {
    assertThatThrownBy(() -> new Fitter(MadeUpFaces.of(6, 2, 3), null, Progress.SILENT).fit(RECIPE))
        .hasMessageContaining("landmarks");
  }
}
