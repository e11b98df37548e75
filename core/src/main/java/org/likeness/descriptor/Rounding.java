package org.likeness.descriptor;

import org.likeness.image.Plane;
import org.likeness.kernel.Norms;

/** A flat area's response to a filter is zero but for rounding, and must not count as positive. */
final class Rounding {
  private static final float SHARE = 2e-6f;

  private Rounding() {}

  /** The most that rounding gives, for a filter whose weights' magnitudes sum to about 1. */
  static float of(Plane image) {
    return SHARE * Norms.largest(image.values(), 0, image.width() * image.height());
  }
}
