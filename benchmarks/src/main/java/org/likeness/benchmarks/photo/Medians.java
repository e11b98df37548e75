package org.likeness.benchmarks.photo;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Times jobs in turn, so that a change in the machine's pace meets them all alike. */
final class Medians {
  private Medians() {}

  /** Each job's median time in milliseconds. */
  static List<Double> of(int rounds, List<Runnable> jobs) {
    double[][] times = new double[jobs.size()][rounds];
    for (int round = 0; round < rounds; round++) {
      for (int job = 0; job < jobs.size(); job++) {
        long start = System.nanoTime();
        jobs.get(job).run();
        times[job][round] = (System.nanoTime() - start) / 1e6;
      }
    }
    return Stream.of(times)
        .map(each -> Arrays.stream(each).sorted().toArray()[rounds / 2])
        .toList();
  }
}
