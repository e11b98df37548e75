package org.likeness.batch;

import java.nio.file.Path;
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
