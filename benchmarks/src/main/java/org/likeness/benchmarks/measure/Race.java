package org.likeness.benchmarks.measure;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.likeness.work.Parallel;

/**
 * Times rivals in turns, so that a change in the machine's speed hits them alike. The timings that
 * adding a rival returns are filled by {@link #run}. Not thread-safe.
 */
public final class Race {
  private record Rival(LongSupplier turn, Timings timings) {}

  private final List<Rival> rivals = new ArrayList<>();
  private final long turnNanos;

  /** A race in which a turn is one call. */
  public Race() {
    this(0);
  }

  /** A race in which a turn repeats the work for this long, and counts as the mean call. */
  public Race(int turnMillis) {
    turnNanos = TimeUnit.MILLISECONDS.toNanos(Effort.either(turnMillis, 0));
  }

  /** Adds work that runs on the calling thread, and may use all cores. */
  public Timings add(Supplier<?> work) {
    return addSelfTimed(() -> turn(work));
  }

  /** Adds work that runs on this many threads. */
  public Timings add(int threads, Supplier<?> work) {
    return addSelfTimed(() -> Parallel.withThreads(threads, () -> turn(work)));
  }

  /** Adds a rival that says itself how many nanoseconds it took. */
  public Timings addSelfTimed(LongSupplier nanos) {
    rivals.add(new Rival(nanos, new Timings()));
    return rivals.getLast().timings();
  }

  /** Runs some rounds that warm the JVM up, and then those that count. */
  public void run(int warmUps, int rounds) {
    for (int round = Effort.either(-warmUps, rounds - 1); round < rounds; round++) {
      for (Rival rival : rivals) {
        long nanos = rival.turn().getAsLong();
        if (round >= 0) {
          rival.timings().add(nanos);
        }
      }
    }
  }

  /** Repeats work on the calling thread for this long, so that Java compiles it. */
  public static void warmUp(int millis, Supplier<?> work) {
    new Race(millis).turn(work);
  }

  private long turn(Supplier<?> work) {
    long start = System.nanoTime();
    for (int calls = 1; ; calls++) {
      Objects.requireNonNull(work.get());
      long nanos = System.nanoTime() - start;
      if (nanos >= turnNanos) {
        return nanos / calls;
      }
    }
  }
}
