package org.likeness.server.load;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.likeness.server.reply.Refusal;
import org.likeness.server.reply.Reply;

/**
 * A few threads behind a short queue, first come first served. They form a fork-join pool, so that
 * a lone request spreads over all of them and several requests take one each. Thread-safe.
 */
final class Workers implements AutoCloseable {
  private static final int QUEUE_A_THREAD = 64;
  private static final int PATIENCE_SECONDS = 3;

  private final ForkJoinPool pool;
  private final int places;
  private final Semaphore free;
  private final Semaphore idle;

  Workers(int threads) {
    pool = new ForkJoinPool(threads);
    places = threads * (1 + QUEUE_A_THREAD);
    free = new Semaphore(places);
    idle = new Semaphore(threads, true);
  }

  /** Waits for the work's answer. It is refused, unstarted, if the queue is full or too slow. */
  Reply run(Supplier<Reply> work) {
    if (!free.tryAcquire()) {
      throw Refusal.busy();
    }
    try {
      if (!idle.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
        throw Refusal.busy();
      }
      return CompletableFuture.supplyAsync(() -> answer(work), pool).join();
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw Refusal.busy();
    } finally {
      free.release();
    }
  }

  private Reply answer(Supplier<Reply> work) {
    try {
      return work.get();
    } catch (RuntimeException | Error e) {
      return Refusal.of(e).reply();
    } finally {
      idle.release();
    }
  }

  /** Requests that run or wait. */
  int load() {
    return places - free.availablePermits();
  }

  @Override
  public void close() {
    pool.close();
  }
}
