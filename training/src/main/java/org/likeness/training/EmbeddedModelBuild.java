package org.likeness.training;

import java.nio.file.Path;
import java.util.List;
import org.likeness.FaceModel;
import org.likeness.ModelParts;
import org.likeness.Provenance;
import org.likeness.face.FaceChoice;
import org.likeness.face.FaceDetector;
import org.likeness.face.FaceFinder;
import org.likeness.face.FaceSearch;
import org.likeness.photo.PeopleFolder;
import org.likeness.photo.PersonPhoto;
import org.likeness.template.Calibration;
import org.likeness.training.detect.DetectorData;
import org.likeness.training.detect.DetectorTraining;
import org.likeness.training.recipe.Recipe;
import org.likeness.work.Progress;

/**
 * Builds the model that ships in the jar, from LFW View 1's training people alone. Its thresholds
 * are the worse of two calibrations: held-out LFW people, and ORL, where strangers share one
 * camera. {@code tools/rebuild-model} runs it.
 */
public final class EmbeddedModelBuild {
  /** Raise it with the model module's version, whenever a new model is released. */
  private static final int EDITION = 2;

  private static final Recipe RECIPE =
      Recipe.named("default").with("teacher.blends=120000", "teacher.rounds=24", "nuisance=0.2");

  /**
   * ORL is only one camera, and others are harder: its strangers match this much less than stated.
   */
  private static final double MARGIN = 3;

  private EmbeddedModelBuild() {}

  /** Takes the data folder, the teacher's model file and the file to write. */
  public static void main(String[] arguments) {
    Path data = Path.of(arguments[0]);
    FaceModel teacher = FaceModel.read(Path.of(arguments[1]));
    Progress progress =
        (step, done, total) -> {
          if (done == total) {
            System.err.println(step + ": done");
          }
        };
    build(data, DetectorTraining.train(data, progress), teacher, progress)
        .write(Path.of(arguments[2]));
  }

  static FaceModel build(Path data, FaceDetector detector, FaceModel teacher, Progress progress) {
    FaceFinder finder = new FaceFinder(detector, true);
    List<PersonPhoto> lfw =
        new DetectorData(data)
            .trainingFaces().stream()
                .map(photo -> new PersonPhoto(photo.person(), photo.file()))
                .toList();
    List<LabelledFace> faces =
        LabelledFaces.read(lfw, finder, FaceSearch.of(FaceChoice.CENTER), progress, (_, _) -> {});
    Teacher labels = new Teacher(teacher);
    PairScores heldOut =
        Trainer.taughtScores(RECIPE, new CrossFitting(faces, 1), detector, labels, progress);
    ModelParts parts = new Fitter(faces, detector, progress).taughtBy(labels).fit(RECIPE).parts();
    Provenance origin = parts.provenance();
    FaceModel model =
        FaceModel.of(
            parts.with(
                new Provenance(origin.recipe(), origin.settings(), EDITION, origin.people())));
    List<LabelledFace> orl =
        LabelledFaces.read(
            PeopleFolder.read(data.resolve("orl")).photos(),
            finder,
            FaceSearch.CROPPED,
            progress,
            (_, _) -> {});
    return model.calibrated(
        withMargin(Calibrator.of(heldOut).worseOf(Calibrator.of(PairScores.of(model, orl)))));
  }

  /** The margin grows to its full size at the default rate, and stays so below it. */
  static Calibration withMargin(Calibration measured) {
    List<Double> thresholds =
        Calibrator.rising(
            rate -> {
              double share = Math.min(1, Math.log(rate) / Math.log(Calibration.DEFAULT_FMR));
              return measured.threshold(rate / Math.pow(MARGIN, share));
            });
    return new Calibration(
        thresholds,
        measured.differentBelow(),
        measured.strangerMean(),
        measured.strangerDeviation(),
        measured.supportedFmr());
  }
}
