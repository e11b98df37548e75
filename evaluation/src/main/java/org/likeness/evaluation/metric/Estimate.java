package org.likeness.evaluation.metric;

import java.util.Arrays;

/**
 * The mean of a figure over folds. Immutable.
 *
 * @param standardError as LFW defines it: the sample deviation over the root of the number of
 *     folds; NaN for one fold
 */
public record Estimate(double mean, double standardError) {
  /** The estimate from one value a fold. */
  public static Estimate of(double... values) {
    double mean = Arrays.stream(values).average().orElseThrow();
    double squares = Arrays.stream(values).map(value -> (value - mean) * (value - mean)).sum();
    return new Estimate(mean, Math.sqrt(squares / (values.length - 1) / values.length));
  }
}
