package org.likeness.training;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Keeps results by what they were computed from, if asked to. Not thread-safe. */
final class Memo {
  private final Map<Object, Object> results = new HashMap<>();
  private final boolean keeping;

  Memo(boolean keeping) {
    this.keeping = keeping;
  }

  /** A memo that keeps as this one does, and has nothing yet. */
  Memo empty() {
    return new Memo(keeping);
  }

  /** The result for a key whose items say everything that {@code work} depends on. */
  @SuppressWarnings({
    "unchecked",
    "TypeParameterUnusedInFormals"
  }) // Equal keys come from the same work.
  <T> T get(List<?> key, Supplier<T> work) {
    T result = (T) results.get(key);
    if (result == null) {
      result = work.get();
      if (keeping) {
        results.put(key, result);
      }
    }
    return result;
  }
}
