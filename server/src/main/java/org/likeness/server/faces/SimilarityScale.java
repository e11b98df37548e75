package org.likeness.server.faces;

/**
 * CompreFace's similarity, from a false-match rate f and the accepted rate a. With odds(x) = x / (1
 * − x), it is 1 / (1 + √(odds(f) / odds(a))): 0.5 at the decision, 0.91 for a match a hundred times
 * rarer, and 0.99 for one ten thousand times rarer.
 */
public final class SimilarityScale {
  /** CompreFace gives five decimals. */
  private static final double STEPS = 100_000;

  private SimilarityScale() {}

  /** From 0 to 1, and 0.5 or more exactly when {@code fmr <= accepted}, whatever the rounding. */
  public static double of(double fmr, double accepted) {
    double ratio = fmr / (1 - fmr) * ((1 - accepted) / accepted);
    double rounded = Math.rint(STEPS / (1 + Math.sqrt(ratio))) / STEPS;
    return fmr <= accepted ? Math.max(rounded, 0.5) : Math.min(rounded, (STEPS / 2 - 1) / STEPS);
  }
}
