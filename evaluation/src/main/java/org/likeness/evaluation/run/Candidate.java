package org.likeness.evaluation.run;

import org.likeness.FaceModel;
import org.likeness.training.recipe.Recipe;

/** What is tested: a recipe to fit in each fold, or a ready model. Immutable. */
public sealed interface Candidate {
  /** Tells it from the others in a comparison. */
  String label();

  /** A recipe, fitted exactly as it is written. */
  record Untrained(String label, Recipe recipe) implements Candidate {}

  /** A model, which must not have been trained on anyone in the tests. */
  record Ready(String label, FaceModel model) implements Candidate {}
}
