package org.likeness.server.load;

import org.likeness.server.reply.Problem;
import org.likeness.server.reply.Refusal;

/**
 * A number of bytes that requests share. Nobody waits for them: what does not fit is refused.
 * Thread-safe.
 */
public final class Allowance {
  private final long total;
  private long used;

  /** An allowance of this many bytes. */
  public Allowance(long total) {
    this.total = total;
  }

  /** A lease of no bytes yet. */
  public Lease lease() {
    return new Lease();
  }

  /** The bytes that are leased now. */
  public synchronized long used() {
    return used;
  }

  /** One request's share. */
  public final class Lease implements AutoCloseable {
    private long held;

    private Lease() {}

    /**
     * Takes more. The last eighth is kept for small leases, so that a few large photos, or uploads
     * that stall near their end, cannot shut everybody else out.
     *
     * @throws Refusal with 503 if the bytes are not free, or 413 if they never will be
     */
    public void grow(long bytes) {
      synchronized (Allowance.this) {
        long wanted = held + bytes;
        long limit = wanted > total / 64 ? total - total / 8 : total;
        if (wanted > limit) {
          throw Problem.TOO_LARGE.because(
              "This is too large for the server's memory. Shrink the photo, or raise -Xmx in the"
                  + " server's JAVA_OPTS.");
        }
        if (used + bytes > limit) {
          throw Refusal.busy();
        }
        held = wanted;
        used += bytes;
      }
    }

    /** Gives everything back. The lease may grow again. */
    @Override
    public void close() {
      synchronized (Allowance.this) {
        used -= held;
        held = 0;
      }
    }
  }
}
