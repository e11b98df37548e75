package org.likeness.training.descriptor;

import java.util.List;
import org.likeness.image.Border;
import org.likeness.image.Grid;
import org.likeness.image.Plane;
import org.likeness.image.Taps;
import org.likeness.image.WeightedPlane;
import org.likeness.kernel.Kernels;

/**
 * The gradient of a face's root histograms with respect to BSIF's filters. A sign has no slope, but
 * a pixel whose response is nearly zero is about to move from one bin to another. Its patch pulls
 * the filter by what that move would gain. Immutable and thread-safe.
 */
final class BitFlips {
  /** A response counts as nearly zero below this share of the pixel's typical one. */
  private static final float NEAR = 0.15f;

  /** Keeps flat patches, whose bits are noise, from pulling hardest. */
  private static final float FLAT = 0.01f;

  private final int size;
  private final int bits;
  private final float[] filters;
  private final Grid cells;

  /** For square filters of this size, one after another. The first is the highest bit. */
  BitFlips(int size, float[] filters, Grid cells) {
    this.size = size;
    bits = filters.length / (size * size);
    this.filters = filters;
    this.cells = cells;
  }

  /**
   * The direction, filter after filter, in which the histograms' product with {@code wanted} rises.
   */
  float[] pull(List<WeightedPlane> crops, float[] wanted) {
    float[] pull = new float[filters.length];
    for (WeightedPlane crop : crops) {
      Plane image = crop.image().padded(0, Border.ZERO);
      int[] taps = Taps.square(size, image.width());
      int count = Kernels.padded(image.width() * image.height() - taps[taps.length - 1]);
      float[] responses = new float[bits * count];
      Kernels.ACTIVE.filter(filters, image.values(), 0, taps, count, responses, 0, count);
      Side side = new Side(image, taps, responses, crop.weight());
      for (int c = 0; c < cells.size(); c++) {
        addCell(
            side,
            cells.cell(c, image.width() - size + 1, image.height() - size + 1),
            wanted,
            c << bits,
            pull);
      }
    }
    return pull;
  }

  /** A crop, and a plane of responses for each filter. */
  private record Side(Plane image, int[] taps, float[] responses, float weight) {}

  private void addCell(Side side, Grid.Cell cell, float[] wanted, int firstBin, float[] pull) {
    int stride = side.responses.length / bits;
    int[] places = new int[cell.area()];
    int[] codes = new int[places.length];
    int[] counts = new int[1 << bits];
    for (int i = 0; i < places.length; i++) {
      places[i] =
          (cell.top() + i / cell.width()) * side.image.width() + cell.left() + i % cell.width();
      for (int f = 0; f < bits; f++) {
        codes[i] = 2 * codes[i] + (side.responses[f * stride + places[i]] > 0 ? 1 : 0);
      }
      counts[codes[i]]++;
    }
    // Neighbours pull alike, so every other pixel is enough.
    for (int i = 0; i < places.length; i += 2) {
      float typical = typical(side.responses, places[i], stride);
      for (int f = 0; f < bits; f++) {
        float response = side.responses[f * stride + places[i]];
        if (Math.abs(response) < NEAR * typical) {
          int from = codes[i];
          int to = from ^ (1 << (bits - 1 - f));
          float gain =
              wanted[firstBin + to] * rise(counts[to])
                  - wanted[firstBin + from] * rise(counts[from] - 1);
          addPatch(side, places[i], (response > 0 ? -gain : gain) * side.weight / typical, pull, f);
        }
      }
    }
  }

  private float typical(float[] responses, int place, int stride) {
    float squares = FLAT;
    for (int at = place; at < responses.length; at += stride) {
      squares += responses[at] * responses[at];
    }
    return (float) Math.sqrt(squares / bits);
  }

  /** What one more pixel adds to the root of a count. */
  private static float rise(int count) {
    return (float) (Math.sqrt(count + 1) - Math.sqrt(count));
  }

  private static void addPatch(Side side, int place, float factor, float[] pull, int filter) {
    float[] values = side.image.values();
    int[] taps = side.taps;
    float middle = values[place + taps[taps.length / 2]];
    for (int t = 0; t < taps.length; t++) {
      pull[filter * taps.length + t] += factor * (values[place + taps[t]] - middle);
    }
  }
}
