package org.likeness.training;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.likeness.FaceModel;
import org.likeness.error.LikenessException;
import org.likeness.face.FaceDetector;
import org.likeness.template.Calibration;
import org.likeness.training.recipe.Parameter;
import org.likeness.training.recipe.Recipe;
import org.likeness.work.Progress;

/**
 * Trains a model to use. Scores between training faces say nothing about new ones, so the recipe is
 * first fitted without each share of the people in turn, and their scores calibrate the model that
 * is then fitted on everybody. The same faces and recipe give the same model. Thread-safe.
 */
public final class Trainer {
  /**
   * With fewer people of two or more photos, the default recipe is far behind the embedded model.
   */
  public static final int PEOPLE_FOR_DEFAULT = 200;

  /** A few axes hold little of a new person's face, so the rest is kept at this weight. */
  private static final double REMAINDER = 0.3;

  private static final int SVM_PEOPLE = 50;

  /** An adapted model starts its calibration afresh, so its pairs must support this rate. */
  private static final double ADAPTED_RATE = 0.02;

  private Trainer() {}

  /**
   * Learns and calibrates a model. For the unchanged default recipe and few people, it adapts the
   * embedded model instead.
   *
   * @param detector the one that placed the faces' landmarks, to go into the model; null for
   *     cropped faces
   * @throws LikenessException if there are too few people or photos, or too little memory
   */
  public static TrainingResult train(
      Recipe recipe, List<LabelledFace> faces, @Nullable FaceDetector detector, Progress progress) {
    Calibrator.requireEnough(faces, "train on");
    if (detector != null && isBetterAdapted(recipe, faces)) {
      return adapt(FaceModel.embedded(), faces, recipe.integer(Parameter.SEED));
    }
    List<String> notes = new ArrayList<>();
    CrossFitting folds = new CrossFitting(faces, recipe.integer(Parameter.SEED));
    Recipe fitting = withCautiousFusion(withFewerAxes(folds.alike(recipe), faces.size(), notes));
    PairScores heldOut =
        folds.scores((some, step) -> new Fitter(some, detector, step).fit(fitting), progress);
    return finish(new Fitter(faces, detector, progress).fit(fitting), faces, folds, heldOut, notes);
  }

  /**
   * Learns a model that imitates another. The faces' names are only remembered, to keep those
   * people out of later tests: the teacher decides who is who. For the unchanged default recipe and
   * few people, it adapts the embedded model to the teacher's groups instead.
   *
   * @param faces with landmarks, and in colour if the teacher reads it
   */
  public static TrainingResult teach(
      Recipe recipe,
      List<LabelledFace> faces,
      FaceDetector detector,
      FaceModel teacher,
      Progress progress) {
    Teacher labels = new Teacher(teacher);
    List<LabelledFace> grouped = labels.group(faces.stream().map(LabelledFace::image).toList());
    Calibrator.requireEnough(grouped, "train on, as the teacher groups them");
    TrainingResult result =
        isBetterAdapted(recipe, grouped)
            ? adapt(FaceModel.embedded(), grouped, recipe.integer(Parameter.SEED))
            : imitate(recipe, grouped, detector, labels, progress);
    List<String> notes = new ArrayList<>(result.notes());
    notes.addFirst("The people are the teacher's groups of photos, and so model-labelled.");
    return new TrainingResult(
        remembering(result.model(), faces),
        result.people(),
        result.photos(),
        result.heldOut(),
        List.copyOf(notes));
  }

  private static boolean isBetterAdapted(Recipe recipe, List<LabelledFace> faces) {
    return People.of(faces, 0).withPhotos(2).size() < PEOPLE_FOR_DEFAULT
        && recipe.with("seed=1").equals(Recipe.named("default"));
  }

  private static TrainingResult imitate(
      Recipe recipe,
      List<LabelledFace> faces,
      FaceDetector detector,
      Teacher teacher,
      Progress progress) {
    CrossFitting folds = new CrossFitting(faces, recipe.integer(Parameter.SEED));
    Recipe fitting = folds.alike(recipe);
    PairScores heldOut = taughtScores(fitting, folds, detector, teacher, progress);
    FaceModel model = new Fitter(faces, detector, progress).taughtBy(teacher).fit(fitting);
    return finish(model, faces, folds, heldOut, new ArrayList<>());
  }

  private static FaceModel remembering(FaceModel model, List<LabelledFace> faces) {
    return FaceModel.of(
        model
            .parts()
            .with(model.provenance().with(faces.stream().map(LabelledFace::person).toList())));
  }

  /**
   * Held-out fits take fewer blends and rounds: the cohort keeps strangers' scores on one scale.
   */
  static PairScores taughtScores(
      Recipe recipe,
      CrossFitting folds,
      FaceDetector detector,
      Teacher teacher,
      Progress progress) {
    Recipe quick =
        recipe
            .with("teacher.blends=" + recipe.integer(Parameter.TEACHER_BLENDS) / 10)
            .with("teacher.rounds=" + recipe.integer(Parameter.TEACHER_ROUNDS) / 4);
    return folds.scores(
        (some, step) -> new Fitter(some, detector, step).taughtBy(teacher).fit(quick), progress);
  }

  private static TrainingResult finish(
      FaceModel model,
      List<LabelledFace> faces,
      CrossFitting folds,
      PairScores heldOut,
      List<String> notes) {
    notes.add(
        "The rates hold for photos like these. For another camera, run `likeness calibrate` on its photos.");
    if (model.parts().detector() != null) {
      notes.add(beside(heldOut, folds.scores(FaceModel.embedded())));
    }
    return TrainingResult.of(model.calibrated(Calibrator.of(heldOut)), faces, heldOut, notes);
  }

  private static TrainingResult adapt(FaceModel base, List<LabelledFace> faces, long seed) {
    Teacher vectors = new Teacher(base);
    Function<List<LabelledFace>, FaceModel> fit =
        some ->
            Adaptation.of(
                base, some, vectors.remembered(some.stream().map(LabelledFace::image).toList()));
    CrossFitting folds = new CrossFitting(faces, seed);
    PairScores adapted = folds.scores((some, _) -> fit.apply(some), Progress.SILENT);
    PairScores plain = folds.scores(base);
    List<String> notes =
        new ArrayList<>(
            List.of(
                "Adapted the embedded model, since learning the default recipe takes "
                    + PEOPLE_FOR_DEFAULT
                    + " people with two or more photos.",
                beside(adapted, plain)));
    if (faces.stream()
        .map(LabelledFace::person)
        .distinct()
        .anyMatch(base.provenance()::trainedOn)) {
      notes.add(
          "The embedded model was trained on some of these names, which flatters both figures.");
    }
    Calibration own = Calibrator.of(adapted);
    PairScores all = PairScores.of(base, faces);
    Calibration refitted = base.calibration().worseOf(Calibrator.refit(base.calibration(), all));
    if (own.supportedFmr() <= ADAPTED_RATE
        && adapted.accuracy() > plain.accuracy()
        && adapted.trueAccepts(own.threshold(Calibration.DEFAULT_FMR))
            > plain.trueAccepts(refitted.threshold(Calibration.DEFAULT_FMR))) {
      return TrainingResult.of(fit.apply(faces).calibrated(own), faces, adapted, notes);
    }
    notes.add(
        "These photos show no safe gain from a new layer, so only the thresholds were adapted.");
    return TrainingResult.of(base.calibrated(refitted), faces, all, notes);
  }

  /** An SVM that has seen few people gives wild weights, even negative ones. */
  private static Recipe withCautiousFusion(Recipe recipe) {
    return recipe.is(Parameter.FUSION, "svm") && recipe.integer(Parameter.SVM_TRUST) == 0
        ? recipe.with("svm.trust=" + SVM_PEOPLE)
        : recipe;
  }

  private static String beside(PairScores ours, PairScores embedded) {
    return String.format(
        Locale.ROOT,
        "On the same held-out pairs: %.1f%% accuracy, and %.1f%% for the embedded model%s.",
        100 * ours.accuracy(),
        100 * embedded.accuracy(),
        ours.accuracy() < embedded.accuracy() ? ", which is better" : "");
  }

  /** Whitening nearly every axis makes all training faces equally unlike, one person's or not. */
  private static Recipe withFewerAxes(Recipe recipe, int faces, List<String> notes) {
    int axes = Math.max(2, faces / recipe.integer(Parameter.FACES_PER_AXIS));
    if (!recipe.is(Parameter.SUBSPACE, "wpca") || axes >= recipe.integer(Parameter.DIMENSIONS)) {
      return recipe;
    }
    notes.add(
        "Kept "
            + axes
            + " whitened axes, not "
            + recipe.integer(Parameter.DIMENSIONS)
            + ", and a sketch of what they leave: with more axes, the "
            + faces
            + " training photos would no longer match one another. See the parameters faces-per-axis and remainder.");
    Recipe fewer = recipe.with("dimensions=" + axes);
    return recipe.real(Parameter.REMAINDER) > 0 ? fewer : fewer.with("remainder=" + REMAINDER);
  }
}
