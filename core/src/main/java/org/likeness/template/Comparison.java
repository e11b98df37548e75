package org.likeness.template;

/**
 * The answer to "is this one person?". Immutable.
 *
 * @param score grows with likeness; its scale is the model's own
 * @param fmr the share of strangers' pairs that score as high, in the hardest conditions that the
 *     model was calibrated on
 * @param extrapolated whether {@code fmr} is rarer than the calibration's pairs could show
 */
public record Comparison(double score, double fmr, Verdict verdict, boolean extrapolated) {
  /** Whether {@link #fmr} is within the accepted rate. */
  public boolean isMatch() {
    return verdict == Verdict.SAME;
  }
}
