package org.likeness.evaluation.protocol;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.evaluation.trial.Trials;
import org.likeness.photo.PersonPhoto;

/**
 * One fit and its tests. Immutable.
 *
 * @param training what a recipe is fitted on; a ready model needs none of it
 * @param development fixes the tests' threshold; without it the threshold is cross-validated
 */
public record Fold(
    List<PersonPhoto> training, @Nullable Development development, List<Trials> tests) {
  /** Copies the lists. */
  public Fold {
    training = List.copyOf(training);
    tests = List.copyOf(tests);
  }

  /** A fold without a development set. */
  public static Fold of(List<PersonPhoto> training, Trials... tests) {
    return new Fold(training, null, List.of(tests));
  }

  /** Everything that is scored: the tests, and then the development set. */
  public List<Trials> scored() {
    return Stream.concat(tests.stream(), Stream.ofNullable(development).map(Development::trials))
        .toList();
  }

  /** The photos that are scored. */
  public Stream<Path> scoredPhotos() {
    return scored().stream().flatMap(Trials::subjects).flatMap(s -> s.photos().stream()).distinct();
  }
}
