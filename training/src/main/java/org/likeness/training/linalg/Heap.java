package org.likeness.training.linalg;

import org.likeness.error.LikenessException;

/** Refuses work that Java's heap cannot hold, before time goes into it. Thread-safe. */
public final class Heap {
  private Heap() {}

  /**
   * Fails unless the heap may grow to this many bytes.
   *
   * @param what needs them, in the plural
   * @param remedy what the user can do instead of raising the heap
   */
  public static void require(long bytes, String what, String remedy) {
    long allowed = Runtime.getRuntime().maxMemory();
    if (bytes > allowed) {
      throw new LikenessException(
          "Not enough memory: %s need over %s MB, and Java may use %s MB. Raise Java's -Xmx, or %s."
              .formatted(what, bytes >> 20, allowed >> 20, remedy));
    }
  }
}
