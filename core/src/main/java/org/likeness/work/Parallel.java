package org.likeness.work;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.likeness.error.LikenessException;

/**
 * Loops over all cores. Inside {@link #withThreads}, or any other fork-join pool, they use that
 * pool's threads only. Loops may nest.
 */
public final class Parallel {
  private Parallel() {}

  /** How many threads a loop started here would use. */
  public static int threads() {
    ForkJoinPool pool = ForkJoinTask.getPool();
    return pool == null || pool.equals(ForkJoinPool.commonPool())
        ? Runtime.getRuntime().availableProcessors()
        : pool.getParallelism();
  }

  /** Runs {@code work} so that all of Likeness's loops in it share {@code threads} threads. */
  public static <T> T withThreads(int threads, Supplier<T> work) {
    if (threads < 1 || threads > 1024) {
      throw new LikenessException("The number of threads must be 1 to 1024, not " + threads + ".");
    }
    AtomicReference<@Nullable T> result = new AtomicReference<>();
    AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    try (ForkJoinPool pool = new ForkJoinPool(threads)) {
      pool.execute(catching(() -> result.set(work.get()), failure));
    }
    rethrow(failure.get());
    return Objects.requireNonNull(result.get());
  }

  /**
   * Runs {@code body} for 0 to {@code count - 1}. The first failure ends the loop and is thrown.
   */
  public static void forEach(int count, IntConsumer body) {
    AtomicInteger next = new AtomicInteger();
    AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    Runnable worker =
        catching(
            () -> {
              for (int i; failure.get() == null && (i = next.getAndIncrement()) < count; ) {
                body.accept(i);
              }
            },
            failure);
    Deque<ForkJoinTask<?>> others = new ArrayDeque<>();
    for (int i = 1; i < Math.min(count, threads()); i++) {
      others.push(ForkJoinTask.adapt(worker).fork());
    }
    worker.run();
    for (ForkJoinTask<?> other : others) {
      if (!other.tryUnfork()) {
        other.quietlyJoin();
      }
    }
    rethrow(failure.get());
  }

  /** The results of {@code body} for 0 to {@code count - 1}, in order. */
  public static <T> List<T> map(int count, IntFunction<T> body) {
    List<T> results = new ArrayList<>(Collections.nCopies(count, null));
    forEach(count, i -> results.set(i, body.apply(i)));
    return Collections.unmodifiableList(results);
  }

  /** The results of {@code body} for each item, in order. */
  public static <S, T> List<T> map(List<S> items, Function<? super S, T> body) {
    return map(items.size(), i -> body.apply(items.get(i)));
  }

  // A fork-join task rethrows a copy of its exception, which loses the message.
  private static Runnable catching(Runnable work, AtomicReference<@Nullable Throwable> failure) {
    return () -> {
      try {
        work.run();
      } catch (RuntimeException | Error e) {
        failure.compareAndSet(null, e);
      }
    };
  }

  private static void rethrow(@Nullable Throwable failure) {
    if (failure instanceof RuntimeException exception) {
      throw exception;
    }
    if (failure instanceof Error error) {
      throw error;
    }
  }
}
