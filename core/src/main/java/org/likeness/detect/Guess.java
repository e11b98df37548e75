package org.likeness.detect;

import org.likeness.face.Landmarks;

/**
 * A candidate on its way through the {@link ShapeStage}s. Immutable.
 *
 * @param score the sum of the verifiers' scores so far; negative once one has rejected it
 */
public record Guess(Landmarks landmarks, int score) {
  /** Whether no verifier has rejected it. */
  public boolean alive() {
    return score >= 0;
  }
}
