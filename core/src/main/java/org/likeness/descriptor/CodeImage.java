package org.likeness.descriptor;

import org.likeness.image.Grid;

/** A label for each pixel. Immutable. */
public final class CodeImage {
  private final int width;
  private final int height;
  private final int stride;
  private final int[] codes;
  private final int[] labelOfCode;

  CodeImage(int width, int height, int stride, int[] codes, int[] labelOfCode) {
    this.width = width;
    this.height = height;
    this.stride = stride;
    this.codes = codes;
    this.labelOfCode = labelOfCode;
  }

  /** The width in pixels. */
  public int width() {
    return width;
  }

  /** The height in pixels. */
  public int height() {
    return height;
  }

  /** The label in column {@code x} of row {@code y}. */
  public int at(int x, int y) {
    return labelOfCode[codes[y * stride + x]];
  }

  /** Adds one to {@code counts[at + label]} for each pixel of a cell. */
  public void count(Grid.Cell cell, int[] counts, int at) {
    // One long loop: the JIT's set-up for a short inner loop would cost more than its work.
    int index = cell.top() * stride + cell.left();
    int rowEnd = index + cell.width();
    for (int left = cell.area(); left > 0; left--) {
      counts[at + labelOfCode[codes[index++]]]++;
      if (index == rowEnd) {
        index += stride - cell.width();
        rowEnd += stride;
      }
    }
  }
}
