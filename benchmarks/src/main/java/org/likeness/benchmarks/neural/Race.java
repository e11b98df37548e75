package org.likeness.benchmarks.neural;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.likeness.work.Parallel;

/** Times rivals in turns, so that a change in the machine's speed hits them alike. */
final class Race {
  private final Map<String, LongSupplier> rivals = new LinkedHashMap<>();

  /** Adds work that runs on this many threads. */
  Race add(String name, int threads, Supplier<?> work) {
    return add(
        name,
        () ->
            Parallel.withThreads(
                threads,
                () -> {
                  long start = System.nanoTime();
                  Objects.requireNonNull(work.get());
                  return System.nanoTime() - start;
                }));
  }

  /** Adds a rival that says itself how many nanoseconds it took. */
  Race add(String name, LongSupplier nanos) {
    rivals.put(name, nanos);
    return this;
  }

  /** Each rival's median milliseconds an item, after some rounds that warm the JVM up. */
  ToDoubleFunction<String> run(int warmUps, int rounds, int items) {
    Map<String, long[]> times = new HashMap<>();
    for (int round = -warmUps; round < rounds; round++) {
      for (Map.Entry<String, LongSupplier> rival : rivals.entrySet()) {
        times.computeIfAbsent(rival.getKey(), _ -> new long[rounds])[Math.max(round, 0)] =
            rival.getValue().getAsLong();
      }
    }
    times.values().forEach(Arrays::sort);
    return name -> Objects.requireNonNull(times.get(name))[rounds / 2] / 1e6 / items;
  }
}
