package org.likeness.photo;

import org.likeness.image.GrayImage;

/** A photo's upright grey pixels, which may not all have been decoded yet. Thread-safe. */
interface Luma {
  int width();

  int height();

  GrayImage whole();

  GrayImage window(int left, int top, int columns, int rows, int factor);

  boolean isLazy();

  /** Pixels that are all in memory. */
  record Decoded(GrayImage whole) implements Luma {
    @Override
    public int width() {
      return whole.width();
    }

    @Override
    public int height() {
      return whole.height();
    }

    @Override
    public GrayImage window(int left, int top, int columns, int rows, int factor) {
      return whole.window(left, top, columns, rows, factor);
    }

    @Override
    public boolean isLazy() {
      return false;
    }
  }
}
