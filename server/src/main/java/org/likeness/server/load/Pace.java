package org.likeness.server.load;

import java.util.concurrent.TimeUnit;

/**
 * Whether a transfer keeps up 8 kB a second. It may fall 20 seconds behind, and speed earns it no
 * more than that: a client that sends much and then trickles soon gives its memory back. For one
 * thread.
 */
public final class Pace {
  private static final long SLACK = TimeUnit.SECONDS.toNanos(20);
  private static final long NANOSECONDS_A_BYTE = TimeUnit.SECONDS.toNanos(1) / 8000;

  private long deadline;

  /** A transfer that starts at this {@link System#nanoTime}. */
  public Pace(long now) {
    deadline = now + SLACK;
  }

  /** Notes more bytes, and returns whether the transfer may go on. */
  public boolean keepsUp(int bytes, long now) {
    long left = Math.min(SLACK, deadline - now + bytes * NANOSECONDS_A_BYTE);
    deadline = now + left;
    return left >= 0;
  }
}
