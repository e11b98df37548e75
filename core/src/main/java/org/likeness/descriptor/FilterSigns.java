package org.likeness.descriptor;

import org.likeness.image.Plane;
import org.likeness.image.Taps;
import org.likeness.kernel.Kernels;
import org.likeness.kernel.Norms;

/** What BSIF and LPQ share: the signs of a filter bank's responses, as one code a pixel. */
final class FilterSigns {
  /** Pixels filtered at a time, so that the responses stay in the first-level cache. */
  static final int CHUNK = 448;

  /** Rounding leaves a flat area's response this far from zero, relative to its grey level. */
  private static final float ROUNDING = 1e-6f;

  private final float[] weights;
  private final int bits;
  private final int[] identity;

  /** A bank of {@code bits} filters. The first gives the lowest bit. */
  FilterSigns(float[] weights, int bits) {
    this.weights = weights;
    this.bits = bits;
    identity = Taps.line(1 << bits, 1);
  }

  /** The response that counts as positive, for filters whose weights' magnitudes sum to 1. */
  static float threshold(Plane image) {
    return ROUNDING * Norms.largest(image.values(), 0, image.width() * image.height());
  }

  /** Fills {@code count} codes from {@code at}, at most {@link #CHUNK}. */
  void encode(
      float[] source,
      int from,
      int[] taps,
      int count,
      float threshold,
      float[] responses,
      int[] codes,
      int at) {
    Kernels.ACTIVE.filter(weights, source, from, taps, count, responses, CHUNK);
    Kernels.ACTIVE.signBits(responses, bits, CHUNK, count, threshold, codes, at);
  }

  CodeImage image(int width, int height, int stride, int[] codes) {
    return new CodeImage(width, height, stride, codes, identity);
  }
}
