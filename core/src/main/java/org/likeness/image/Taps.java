package org.likeness.image;

/** Offsets of a filter's taps in an image's array. */
public final class Taps {
  private Taps() {}

  /** {@code count} offsets from 0, {@code step} apart. */
  public static int[] line(int count, int step) {
    int[] taps = new int[count];
    for (int i = 0; i < count; i++) {
      taps[i] = i * step;
    }
    return taps;
  }

  /** A square from its top-left corner, row by row, in an image {@code stride} wide. */
  public static int[] square(int side, int stride) {
    int[] taps = new int[side * side];
    for (int i = 0; i < taps.length; i++) {
      taps[i] = i / side * stride + i % side;
    }
    return taps;
  }
}
