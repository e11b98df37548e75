package org.likeness.benchmarks.launch;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.likeness.benchmarks.measure.Race;
import org.likeness.benchmarks.measure.Timings;

/** A process that runs in each round of a race: its median time, and its most memory. */
public final class Calls {
  private final Timings timings;
  private final AtomicLong peak;

  private Calls(Timings timings, AtomicLong peak) {
    this.timings = timings;
    this.peak = peak;
  }

  /** Enters the race. */
  public static Calls in(Race race, Supplier<Ended> call) {
    AtomicLong peak = new AtomicLong();
    Timings timings =
        race.addSelfTimed(
            () -> {
              Ended ended = call.get();
              peak.accumulateAndGet(ended.megabytes(), Math::max);
              return ended.nanos();
            });
    return new Calls(timings, peak);
  }

  /** The median time from start to exit. */
  public double millis() {
    return timings.millis();
  }

  /** The highest peak of resident memory. */
  public long megabytes() {
    return peak.get();
  }
}
