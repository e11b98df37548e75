package org.likeness.work;

import java.util.concurrent.atomic.AtomicLong;

/** Hears how far long work has come. It is called from several threads at once. */
@FunctionalInterface
public interface Progress {
  /** Ignores every report. */
  Progress SILENT = (step, done, total) -> {};

  /** {@code done} of the {@code total} units of {@code step} are finished. */
  void report(String step, long done, long total);

  /** Starts a step, and returns what to run after each of its units. */
  default Runnable start(String step, long total) {
    AtomicLong done = new AtomicLong();
    report(step, 0, total);
    return () -> report(step, done.incrementAndGet(), total);
  }
}
