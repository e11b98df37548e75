package org.likeness.gallery;

import java.util.List;

/**
 * A stretch of a long list. Immutable.
 *
 * @param total the length of the whole list
 */
public record Page<T>(List<T> items, long total) {
  /** Copies the items. */
  public Page {
    items = List.copyOf(items);
  }
}
