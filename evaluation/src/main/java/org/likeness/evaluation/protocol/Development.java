package org.likeness.evaluation.protocol;

import org.likeness.evaluation.metric.OperatingPoint;
import org.likeness.evaluation.metric.Scores;
import org.likeness.evaluation.trial.Trials;

/**
 * The comparisons on which a fold's threshold is fixed. Immutable.
 *
 * @param fuses whether a recipe's score fusion learns from them too
 */
public record Development(Trials trials, Rule rule, boolean fuses) {
  /** How the threshold is chosen. */
  public enum Rule {
    /** Where FMR and FNMR are closest. */
    EQUAL_ERROR,
    /** Where their sum is least. */
    LEAST_ERROR;

    /** The chosen point of some development scores. */
    public OperatingPoint choose(Scores scores) {
      return this == EQUAL_ERROR ? scores.equalErrorPoint() : scores.leastErrorPoint();
    }
  }
}
