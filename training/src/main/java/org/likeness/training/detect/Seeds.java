package org.likeness.training.detect;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.likeness.work.Parallel;

/** Parallel loops whose random numbers do not depend on the number of threads. */
final class Seeds {
  private Seeds() {}

  /** The results of {@code body} for 0 to {@code count - 1}, each with a generator of its own. */
  static <T> List<T> map(
      int count, SplittableRandom random, BiFunction<Integer, SplittableRandom, T> body) {
    List<SplittableRandom> generators = Stream.generate(random::split).limit(count).toList();
    return Parallel.map(count, i -> body.apply(i, generators.get(i)));
  }

  /** The results of {@code body} for each item, each with a generator of its own. */
  static <S, T> List<T> map(
      List<S> items, SplittableRandom random, BiFunction<S, SplittableRandom, T> body) {
    return map(items.size(), random, (i, own) -> body.apply(items.get(i), own));
  }

  /** A number whose logarithm is uniform. */
  static double logUniform(double least, double most, SplittableRandom random) {
    return least * StrictMath.pow(most / least, random.nextDouble());
  }

  /** One of the items. */
  static <T> T pick(List<T> items, SplittableRandom random) {
    return items.get(random.nextInt(items.size()));
  }
}
