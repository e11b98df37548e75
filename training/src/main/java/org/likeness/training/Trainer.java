package org.likeness.training;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.FaceModel;
import org.likeness.face.FaceDetector;
import org.likeness.training.recipe.Parameter;
import org.likeness.training.recipe.Recipe;
import org.likeness.work.Progress;

/**
 * Trains a model to use. Scores between training faces say nothing about new ones, so the recipe is
 * first fitted without each share of the people in turn, and their scores calibrate the model that
 * is then fitted on everybody. The same faces and recipe give the same model. Thread-safe.
 */
public final class Trainer {
  private static final int MOST_FOLDS = 5;

  /**
   * Further folds would cost a fit each, and tell little more about a rate of one in a thousand.
   */
  private static final int ENOUGH_PEOPLE_PAIRS = 4000;

  /** A few axes hold little of a new person's face, so the rest is kept at this weight. */
  private static final double REMAINDER = 0.3;

  private Trainer() {}

  /**
   * Learns and calibrates a model.
   *
   * @param detector the one that placed the faces' landmarks, to go into the model; null for
   *     cropped faces
   * @throws LikenessException if there are too few people or photos, or too little memory
   */
  public static TrainingResult train(
      Recipe recipe, List<LabelledFace> faces, @Nullable FaceDetector detector, Progress progress) {
    Calibrator.requireEnough(faces, "train on");
    List<String> notes = new ArrayList<>();
    Recipe fitting = withFewerAxes(recipe, faces.size(), notes);
    People people = People.of(faces, recipe.integer(Parameter.SEED));
    int folds = Math.clamp(people.withPhotos(2).size() / 4, 2, MOST_FOLDS);
    PairScores heldOut = new PairScores(new double[0], new double[0], 0);
    for (int fold = 0; fold < folds && heldOut.peoplePairs() < ENOUGH_PEOPLE_PAIRS; fold++) {
      int held = fold;
      Progress labelled =
          (step, done, total) ->
              progress.report("Held-out fit " + (held + 1) + ": " + step, done, total);
      FaceModel blind =
          new Fitter(people.where(i -> i % folds != held).faces(), detector, labelled).fit(fitting);
      heldOut = heldOut.plus(PairScores.of(blind, people.where(i -> i % folds == held).faces()));
    }
    FaceModel model = new Fitter(faces, detector, progress).fit(fitting);
    return TrainingResult.of(model.calibrated(Calibrator.of(heldOut)), faces, heldOut, notes);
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
