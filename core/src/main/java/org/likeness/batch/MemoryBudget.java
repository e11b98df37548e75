package org.likeness.batch;

import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Makes work wait until the memory that it needs is free. Thread-safe. */
public final class MemoryBudget {
  /** Half of the heap, for all batches together. The rest is for the model and the results. */
  public static final MemoryBudget SHARED = new MemoryBudget(Runtime.getRuntime().maxMemory() / 2);

  private static final ScopedValue<MemoryBudget> SPENDING = ScopedValue.newInstance();

  private final int megabytes;
  private final Semaphore free;

  MemoryBudget(long bytes) {
    megabytes = Math.clamp(bytes >> 20, 1, Integer.MAX_VALUE);
    free = new Semaphore(megabytes, true);
  }

  /** Runs the work once there is room. Work that needs more than the whole budget runs alone. */
  public <T> T spend(long bytes, Supplier<T> work) {
    // A thread that waits in a nested parallel loop may pick up another photo. It must not wait
    // for memory that it holds itself.
    if (SPENDING.isBound()) {
      return work.get();
    }
    int share = Math.clamp(bytes >> 20, 1, megabytes);
    free.acquireUninterruptibly(share);
    try {
      return ScopedValue.where(SPENDING, this).call(work::get);
    } finally {
      free.release(share);
    }
  }
}
