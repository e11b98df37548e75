package org.likeness.image;

/** What lies outside an image. */
public enum Border {
  /** Zeros. */
  ZERO,
  /** The nearest pixel. */
  REPLICATE,
  /** The opposite side of the image. */
  WRAP;

  /** The index that stands for {@code i} on an axis of {@code size} pixels, or −1 for a zero. */
  int index(int i, int size) {
    return switch (this) {
      case ZERO -> i < 0 || i >= size ? -1 : i;
      case REPLICATE -> Math.clamp(i, 0, size - 1);
      case WRAP -> Math.floorMod(i, size);
    };
  }
}
