package org.likeness.descriptor;

import java.util.Arrays;
import org.likeness.image.Border;
import org.likeness.image.Grid;
import org.likeness.image.Plane;
import org.likeness.image.Scratch;
import org.likeness.image.Taps;
import org.likeness.kernel.Kernels;

/**
 * A bank of square filters, applied to four rows at a time by Toom–Cook: four outputs of four taps
 * take seven products, not sixteen. With seven points pₙ and their Lagrange polynomials Lₙ,
 *
 * <p>yⱼ = Σₖ gₖ·dⱼ₊ₖ = Σₙ pₙʲ · (Σₖ gₖ·pₙᵏ) · (Σᵢ Lₙᵢ·dᵢ).
 *
 * <p>Here d are image rows and g filter rows, so each product is itself a filter along the row.
 * Immutable and thread-safe.
 */
final class FourRowFilters {
  private static final int ROWS = 4;
  private static final double[] POINTS = {0, 1, -1, 2, -2, 0.5, -0.5};

  /** Pixels filtered at a time at most, so that the products stay in the cache. */
  private static final int CHUNK = 768;

  private final int size;
  private final int filters;

  /** A filter's rows come in this many fours. */
  private final int groups;

  /** The numerators of Lₙ, which floats hold exactly; their denominators go into the weights. */
  private final float[] forward = new float[POINTS.length * POINTS.length];

  private final float[][] weights;
  private final float[] backward = new float[ROWS * POINTS.length];

  /** Filters of odd {@code size}, one after another, each row by row. */
  FourRowFilters(int size, float[] bank) {
    this.size = size;
    filters = bank.length / (size * size);
    groups = Math.ceilDiv(size, ROWS);
    weights = new float[POINTS.length][filters * groups * size];
    for (int n = 0; n < POINTS.length; n++) {
      double denominator = lagrange(n);
      for (int i = 0; i < bank.length; i++) {
        int row = i / size % size;
        weights[n][(i / (size * size) * groups + row / ROWS) * size + i % size] +=
            (float) (bank[i] * Math.pow(POINTS[n], row % ROWS) / denominator);
      }
      for (int j = 0; j < ROWS; j++) {
        backward[j * POINTS.length + n] = (float) Math.pow(POINTS[n], j);
      }
    }
  }

  /** Fills row n of {@code forward} with Π (x − pₘ) over m ≠ n, and returns its value at pₙ. */
  private double lagrange(int n) {
    int row = n * POINTS.length;
    forward[row] = 1;
    double value = 1;
    for (int m = 0; m < POINTS.length; m++) {
      if (m != n) {
        for (int i = POINTS.length - 1; i >= 0; i--) {
          forward[row + i] =
              (i == 0 ? 0 : forward[row + i - 1]) - (float) POINTS[m] * forward[row + i];
        }
        value *= POINTS[n] - POINTS[m];
      }
    }
    return value;
  }

  /**
   * For each pixel of an area, row by row, a code whose bit f says whether filter f exceeds the
   * threshold.
   */
  int[] signs(Plane image, Grid.Cell area, float threshold) {
    int stride = area.width() + size - 1;
    int bands = Math.ceilDiv(area.height(), ROWS);
    int total = (bands - 1) * stride + area.width();
    int chunk = Kernels.padded(Math.ceilDiv(total, Math.ceilDiv(total, CHUNK)));
    int inputBands = bands + groups - 1;
    Plane padded =
        image.window(
            area.left() - size / 2,
            area.top() - size / 2,
            stride,
            ROWS * inputBands + ROWS - 1,
            Border.WRAP);
    int plane = inputBands * stride + Kernels.padded(size) + chunk;
    Scratch scratch = Scratch.ofThread();
    float[] transformed = scratch.floats(Scratch.Slot.SHIFTED, POINTS.length * plane);
    int[] down = Taps.line(POINTS.length, stride);
    for (int band = 0; band < inputBands; band++) {
      Kernels.ACTIVE.filter(
          forward,
          padded.values(),
          ROWS * band * stride,
          down,
          Kernels.padded(stride),
          transformed,
          band * stride,
          plane);
    }

    int[] taps = Arrays.copyOf(Taps.square(size, stride), groups * size);
    int bank = filters * chunk;
    int[] points = Taps.line(POINTS.length, bank);
    float[] products = scratch.floats(Scratch.Slot.PRODUCTS, POINTS.length * bank);
    float[] responses = scratch.floats(Scratch.Slot.RESPONSES, ROWS * bank);
    int[] signs = new int[chunk];
    int[] codes = new int[ROWS * bands * area.width()];
    for (int at = 0; at < total; at += chunk) {
      for (int n = 0; n < POINTS.length; n++) {
        Kernels.ACTIVE.filter(
            weights[n], transformed, n * plane + at, taps, chunk, products, n * bank, chunk);
      }
      Kernels.ACTIVE.filter(backward, products, 0, points, bank, responses, 0, bank);
      for (int j = 0; j < ROWS; j++) {
        Kernels.ACTIVE.signBits(responses, j * bank, filters, chunk, chunk, threshold, signs, 0);
        for (int band = at / stride; band < bands && band * stride < at + chunk; band++) {
          int from = Math.max(at, band * stride);
          int length = Math.min(at + chunk, band * stride + area.width()) - from;
          if (length > 0) {
            System.arraycopy(
                signs,
                from - at,
                codes,
                (ROWS * band + j) * area.width() + from - band * stride,
                length);
          }
        }
      }
    }
    return codes;
  }
}
