package org.likeness.benchmarks.measure;

import java.util.Collection;
import java.util.concurrent.ConcurrentLinkedQueue;

/** How long some calls took. Thread-safe. */
public final class Timings {
  private final Collection<Long> nanoseconds = new ConcurrentLinkedQueue<>();

  /** Adds a call that began at this {@link System#nanoTime} and has just ended. */
  public void addSince(long start) {
    add(System.nanoTime() - start);
  }

  void add(long nanos) {
    nanoseconds.add(nanos);
  }

  /** The number of calls. */
  public int count() {
    return nanoseconds.size();
  }

  /** The median, in milliseconds. */
  public double millis() {
    return quantile(0.5);
  }

  /** The time, in milliseconds, that this share of the calls stayed within. */
  public double quantile(double share) {
    long[] sorted = nanoseconds.stream().mapToLong(Long::longValue).sorted().toArray();
    return sorted[(int) Math.ceil(share * sorted.length) - 1] / 1e6;
  }
}
