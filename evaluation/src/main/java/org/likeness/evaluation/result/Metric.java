package org.likeness.evaluation.result;

import java.util.Locale;

/** The figures that an evaluation gives for a test, each in percent. */
public enum Metric {
  RANK1("Rank-1"),
  RANK5("Rank-5"),
  /** Balanced, at a threshold that was not chosen on the comparisons that it decides. */
  ACCURACY("Accuracy"),
  /** FMR + FNMR on the development set, at the threshold that it fixed. */
  DEVELOPMENT_ERROR("Development total error"),
  /** FMR + FNMR at the development set's threshold. */
  TOTAL_ERROR("Total error"),
  FMR("FMR"),
  FNMR("FNMR"),
  EER("Equal error rate"),
  AUC("Area under ROC"),
  TAR_1_IN_100("True accepts at 1% FMR"),
  TAR_1_IN_1000("True accepts at 0.1% FMR"),
  TAR_1_IN_10000("True accepts at 0.01% FMR"),
  /** The probes rightly named where one stranger in a hundred is given a name. */
  OPEN_SET("Named at 1% false alarms"),
  /** At a calibrated model's own default threshold. */
  DEFAULT_FMR("FMR at own threshold"),
  DEFAULT_TAR("True accepts at own threshold");

  private final String label;

  Metric(String label) {
    this.label = label;
  }

  /** For people. */
  public String label() {
    return label;
  }

  /** For programs, such as {@code rank1}, or {@code fb_rank1} for the test named fb. */
  public String key(String test) {
    return (test.isEmpty() ? "" : test + "_") + name().toLowerCase(Locale.ROOT);
  }

  /** A value with two decimals, or three where small ones matter. */
  public String text(double percent) {
    return String.format(Locale.ROOT, this == DEFAULT_FMR ? "%.3f" : "%.2f", percent);
  }
}
