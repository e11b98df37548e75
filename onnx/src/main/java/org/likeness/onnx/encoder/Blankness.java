package org.likeness.onnx.encoder;

import org.likeness.image.GrayImage;

/**
 * How much of an aligned face shows nothing, because it is cut off, dark, burnt out or covered.
 *
 * <p>A network draws all such faces toward one point, so that strangers among them score like
 * relatives. The product of two faces' values is taken from their cosine. That costs clear faces
 * next to nothing, and two faces that are half blank 0.33.
 */
final class Blankness {
  /** The side of a cell, in pixels of the crop at half its size, where noise is weaker. */
  private static final int CELL = 4;

  /** The deviation of grey levels from which a cell shows all that it can. */
  private static final double DETAILED = 4;

  /** The blank share of a clear face: its cheeks and forehead. */
  private static final double USUAL = 0.03;

  private static final double WEIGHT = 0.7;

  private Blankness() {}

  /** √(weight · (b − usual)), for the mean b of max(0, 1 − deviation / detailed) over the face. */
  static float of(GrayImage crop) {
    GrayImage half = crop.window(0, 0, crop.width() / 2, crop.height() / 2, 2);
    double blank = 0;
    int cells = 0;
    // Two cells at each side and one at the top are mostly backdrop.
    for (int top = CELL; top < half.height(); top += CELL) {
      for (int left = 2 * CELL; left < half.width() - 2 * CELL; left += CELL, cells++) {
        blank += Math.max(0, 1 - deviation(half, left, top) / DETAILED);
      }
    }
    return (float) Math.sqrt(WEIGHT * Math.max(0, blank / cells - USUAL));
  }

  private static double deviation(GrayImage image, int left, int top) {
    int sum = 0;
    int squares = 0;
    for (int y = top; y < top + CELL; y++) {
      for (int x = left; x < left + CELL; x++) {
        sum += image.at(x, y);
        squares += image.at(x, y) * image.at(x, y);
      }
    }
    return Math.sqrt(CELL * CELL * squares - sum * sum) / (CELL * CELL);
  }
}
