package org.likeness.training;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.likeness.FaceModel;
import org.likeness.training.recipe.Parameter;
import org.likeness.training.recipe.Recipe;
import org.likeness.work.Progress;

/** Scores people with models that were fitted without them. */
final class CrossFitting {
  private static final int MOST_FOLDS = 5;

  /**
   * Further folds would cost a fit each, and tell little more about a rate of one in a thousand.
   */
  private static final int ENOUGH_PEOPLE_PAIRS = 4000;

  /** The people held out of each fit, and those left to fit on. */
  record Fold(List<LabelledFace> fitted, List<LabelledFace> held) {}

  private final List<Fold> folds = new ArrayList<>();

  CrossFitting(List<LabelledFace> faces, long seed) {
    People people = People.of(faces, seed);
    int count = Math.clamp(people.withPhotos(2).size() / 4, 2, MOST_FOLDS);
    for (long pairs = 0; folds.size() < count && pairs < ENOUGH_PEOPLE_PAIRS; ) {
      int fold = folds.size();
      People held = people.where(i -> i % count == fold);
      folds.add(new Fold(people.where(i -> i % count != fold).faces(), held.faces()));
      pairs += held.size() * (held.size() - 1L) / 2;
    }
  }

  /**
   * The recipe with a cohort that every fold can fill. Scores against cohorts of different sizes
   * are on different scales, and the folds' thresholds would not hold for the final model.
   */
  Recipe alike(Recipe recipe) {
    int fewest =
        folds.stream()
            .mapToInt(
                fold ->
                    People.of(fold.fitted, 0)
                        .withPhotos(recipe.integer(Parameter.MIN_PHOTOS))
                        .size())
            .min()
            .orElseThrow();
    return recipe.with("cohort=" + Math.min(fewest, recipe.integer(Parameter.COHORT)));
  }

  /**
   * The held-out pairs' scores, under the model that {@code fit} makes of each fold's other faces.
   */
  PairScores scores(BiFunction<List<LabelledFace>, Progress, FaceModel> fit, Progress progress) {
    PairScores scores = new PairScores(new double[0], new double[0], 0);
    for (int i = 0; i < folds.size(); i++) {
      String label = "Held-out fit " + (i + 1) + " of " + folds.size() + ": ";
      FaceModel blind =
          fit.apply(
              folds.get(i).fitted,
              (step, done, total) -> progress.report(label + step, done, total));
      scores = scores.plus(PairScores.of(blind, folds.get(i).held));
    }
    return scores;
  }

  /** The same pairs' scores under a ready model. */
  PairScores scores(FaceModel model) {
    return scores((_, _) -> model, Progress.SILENT);
  }
}
