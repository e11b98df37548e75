package org.likeness.benchmarks.detect;

import java.util.List;
import java.util.Locale;

/** How many of some faces were found. Immutable. */
record Tally(long found, long total) {
  static Tally of(List<Boolean> outcomes) {
    return new Tally(outcomes.stream().filter(found -> found).count(), outcomes.size());
  }

  double share() {
    return (double) found / total;
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%.2f%% (%d of %d)", 100 * share(), found, total);
  }
}
