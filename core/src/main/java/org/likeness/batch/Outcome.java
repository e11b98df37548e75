package org.likeness.batch;

import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.likeness.error.PhotoException;

/** What came of one photo file: a value, or why there is none. Immutable if the value is. */
public sealed interface Outcome<T> {
  /** The file, as it was given. */
  Path photo();

  /**
   * The value.
   *
   * @throws PhotoException if the photo failed
   */
  T value();

  /** Whether there is a value. */
  default boolean isDone() {
    return this instanceof Done<T>;
  }

  /** The outcome with its value, if it has one, changed. */
  default <U> Outcome<U> map(Function<? super T, U> change) {
    return switch (this) {
      case Done<T>(Path photo, T value) -> new Done<>(photo, change.apply(value));
      case Failed<T>(Path photo, PhotoException failure) -> new Failed<>(photo, failure);
    };
  }

  /** Passes on the value, or else the file and its failure. */
  default void handle(Consumer<? super T> done, BiConsumer<Path, PhotoException> failed) {
    switch (this) {
      case Done<T>(_, T value) -> done.accept(value);
      case Failed<T>(Path photo, PhotoException failure) -> failed.accept(photo, failure);
    }
  }

  /** A photo that was used. */
  record Done<T>(Path photo, T value) implements Outcome<T> {}

  /** A photo that could not be used. The failure's message names the file. */
  record Failed<T>(Path photo, PhotoException failure) implements Outcome<T> {
    @Override
    public T value() {
      throw failure;
    }
  }
}
