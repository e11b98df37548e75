package org.likeness.photo;

import java.util.Optional;

/** A photo's upright colours, decoded on demand. Thread-safe. */
@FunctionalInterface
interface Colours {
  /** The corner of a window and its size are multiples of this. */
  int GRID = 16;

  RgbImage whole();

  /** As {@link RgbImage#window}, where that is cheaper than decoding the whole. */
  default Optional<RgbImage> window(int left, int top, int columns, int rows, int factor) {
    return Optional.empty();
  }
}
