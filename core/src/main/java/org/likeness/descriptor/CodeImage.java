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

  /** Adds one to {@code counts[label]} for each pixel of a cell. */
  public void count(Grid.Cell cell, int[] counts) {
    int width = cell.width();
    for (int y = cell.top(); y < cell.top() + cell.height(); y++) {
      int index = y * stride + cell.left();
      int end = index + width;
      // Unrolled by hand: the JIT's set-up for so short a loop would cost more than its work.
      for (; index + 4 <= end; index += 4) {
        counts[labelOfCode[codes[index]]]++;
        counts[labelOfCode[codes[index + 1]]]++;
        counts[labelOfCode[codes[index + 2]]]++;
        counts[labelOfCode[codes[index + 3]]]++;
      }
      for (; index < end; index++) {
        counts[labelOfCode[codes[index]]]++;
      }
    }
  }
}
