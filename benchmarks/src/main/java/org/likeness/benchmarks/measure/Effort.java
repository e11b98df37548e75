package org.likeness.benchmarks.measure;

/** How much a run measures, as {@code -Deffort} says. */
public enum Effort {
  /** Tiny sizes and one round: shows only that the benchmarks run. */
  SMOKE,
  USUAL,
  /** Also times the largest batches through Java and HTTP. */
  LONG;

  /** This run's effort. */
  public static final Effort CHOSEN = valueOf(System.getProperty("effort", "USUAL"));

  /** The first, or in a smoke run the second. */
  public static <T> T either(T usual, T tiny) {
    return CHOSEN == SMOKE ? tiny : usual;
  }
}
