package org.likeness.benchmarks.server;

import java.util.Collection;
import java.util.concurrent.ConcurrentLinkedQueue;

/** How long some calls took. Thread-safe. */
final class Timings {
  private final Collection<Long> nanoseconds = new ConcurrentLinkedQueue<>();

  void addSince(long start) {
    nanoseconds.add(System.nanoTime() - start);
  }

  int count() {
    return nanoseconds.size();
  }

  /** The time, in milliseconds, that this share of the calls stayed within. */
  double quantile(double share) {
    long[] sorted = nanoseconds.stream().mapToLong(Long::longValue).sorted().toArray();
    return sorted[(int) Math.ceil(share * sorted.length) - 1] / 1e6;
  }

  @Override
  public String toString() {
    return "%7d calls, p50 %7.2f ms, p99 %7.2f ms"
        .formatted(count(), quantile(0.5), quantile(0.99));
  }
}
