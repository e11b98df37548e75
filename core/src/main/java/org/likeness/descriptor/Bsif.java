package org.likeness.descriptor;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.image.Grid;
import org.likeness.image.Plane;
import org.likeness.image.Taps;
import org.likeness.kernel.Norms;
import org.likeness.store.ModelOutput;

/**
 * Binarised statistical image features (Kannala and Rahtu, 2012): correlation with learned filters
 * over wrapped borders. A positive response gives 1, and the last filter is the lowest bit. A
 * response within rounding of zero gives 0. Immutable and thread-safe.
 */
public final class Bsif implements BinaryDescriptor {
  static final String KIND = "bsif";

  private final int size;
  private final int bits;
  private final boolean wrap;
  private final float[] filters;
  private final FourRowFilters bank;

  /** One to twelve square filters of odd {@code size}, one after another, each row by row. */
  public Bsif(int size, float[] filters) {
    this(size, filters, true);
  }

  Bsif(int size, float[] filters, boolean wrap) {
    this.wrap = wrap;
    int area = size * size;
    if (size % 2 != 1
        || filters.length % area != 0
        || filters.length < area
        || filters.length > 12 * area) {
      throw new IllegalArgumentException(
          filters.length + " weights are not 1 to 12 filters of odd size " + size);
    }
    this.size = size;
    this.filters = filters.clone();
    bits = filters.length / area;
    float[] weights = new float[filters.length];
    for (int f = 0; f < bits; f++) {
      int at = (bits - 1 - f) * area;
      float magnitude = Float.MIN_NORMAL;
      for (int i = 0; i < area; i++) {
        weights[at + i] = filters[f * area + i];
        magnitude += Math.abs(weights[at + i]);
      }
      Norms.scale(weights, at, area, 1 / magnitude);
    }
    bank = new FourRowFilters(size, weights);
  }

  /** The same filters where they fit inside the image, so that the code image is smaller. */
  public Bsif withoutBorder() {
    return new Bsif(size, filters, false);
  }

  /** The filters, each as an image. */
  public List<Plane> filters() {
    int area = size * size;
    return IntStream.range(0, bits)
        .mapToObj(f -> new Plane(size, size, Arrays.copyOfRange(filters, f * area, (f + 1) * area)))
        .toList();
  }

  @Override
  public int labels() {
    return 1 << bits;
  }

  @Override
  public CodeImage describe(Plane image) {
    int inset = wrap ? 0 : size / 2;
    Grid.Cell area =
        new Grid.Cell(inset, inset, image.width() - 2 * inset, image.height() - 2 * inset);
    int[] codes = bank.signs(image, area, Rounding.of(image));
    return new CodeImage(area.width(), area.height(), area.width(), codes, Taps.line(labels(), 1));
  }

  @Override
  public void write(ModelOutput out) {
    out.text(KIND);
    out.integer(size);
    out.floats(filters);
    out.flag(wrap);
  }
}
