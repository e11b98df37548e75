package org.likeness.server.load;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.likeness.server.reply.Refusal;
import org.likeness.server.reply.Reply;

/** All that requests may take at once. Thread-safe. */
public final class Capacity implements AutoCloseable {
  private final Map<Lane, Workers> lanes = new EnumMap<>(Lane.class);
  private final Allowance transfers;
  private final Allowance work;

  /** Gives each lane this many threads, and a quarter of the memory to bodies on their way. */
  public Capacity(int threads, long memory) {
    for (Lane lane : Lane.values()) {
      lanes.put(lane, new Workers(threads));
    }
    transfers = new Allowance(memory / 4);
    work = new Allowance(memory - memory / 4);
  }

  /** Memory for bodies that are arriving, waiting or leaving. */
  public Allowance transfers() {
    return transfers;
  }

  /** Memory for parsing and decoding. */
  public Allowance work() {
    return work;
  }

  /**
   * Runs a job on a lane's threads, and waits for its answer. A failure becomes an answer too.
   *
   * @throws Refusal if the lane is too busy to start it
   */
  public Reply run(Lane lane, Supplier<Reply> job) {
    return workers(lane).run(job);
  }

  /** How many requests run or wait in a lane. */
  public int load(Lane lane) {
    return workers(lane).load();
  }

  private Workers workers(Lane lane) {
    return Objects.requireNonNull(lanes.get(lane));
  }

  /** Waits for the jobs that are running. */
  @Override
  public void close() {
    lanes.values().forEach(Workers::close);
  }
}
