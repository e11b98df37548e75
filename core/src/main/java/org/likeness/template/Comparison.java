package org.likeness.template;

import java.util.Locale;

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

  /** How often strangers score as high, in words. */
  public String odds() {
    if (fmr >= 0.1) {
      return Math.round(100 * fmr) + "% of strangers' pairs score as high";
    }
    if (fmr < 1e-6) {
      return "under 1 pair of strangers in a million scores as high (an estimate)";
    }
    long unit = (long) Math.pow(10, Math.floor(Math.log10(1 / fmr)) - 1);
    return String.format(
        Locale.ROOT,
        "about 1 pair of strangers in %,d scores as high%s",
        Math.round(1 / fmr / unit) * unit,
        extrapolated ? " (an estimate)" : "");
  }
}
