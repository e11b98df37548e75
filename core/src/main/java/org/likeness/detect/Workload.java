package org.likeness.detect;

import java.util.List;
import java.util.function.Function;
import org.likeness.work.Parallel;

/** Whether a search is long enough to repay waking the other cores. */
enum Workload {
  SMALL,
  LARGE;

  /** The area, in squared eye distances, of a search that takes about two milliseconds. */
  private static final double LIMIT = 1500;

  static Workload of(Octaves photo, double eyes) {
    return (double) photo.width() * photo.height() < LIMIT * eyes * eyes ? SMALL : LARGE;
  }

  <S, T> List<T> map(List<S> items, Function<S, T> body) {
    return this == LARGE ? Parallel.map(items, body) : items.stream().map(body).toList();
  }
}
