package org.likeness.evaluation.metric;

/**
 * The errors made at one threshold, as shares from 0 to 1. Immutable.
 *
 * @param fmr the share of impostor scores at or above the threshold
 * @param fnmr the share of genuine scores below it
 */
public record OperatingPoint(double threshold, double fmr, double fnmr) {
  /** FMR + FNMR, which the XM2VTS protocol calls the total error rate. */
  public double totalError() {
    return fmr + fnmr;
  }

  /** The share of genuine scores that match. */
  public double trueAccepts() {
    return 1 - fnmr;
  }
}
