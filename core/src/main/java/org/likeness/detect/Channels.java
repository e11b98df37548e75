package org.likeness.detect;

import java.util.function.IntFunction;
import org.likeness.image.Point;
import org.likeness.kernel.FernKernel;

/**
 * A block of search windows at one scale, as four planes of seven-bit values: tone, smoothed tone,
 * and the smoothed strength of horizontal and of vertical edges. These are the aggregate channels
 * of Dollár et al., cut down to what bytes can compute. Immutable.
 */
public final class Channels {
  /** The eye distance of the face that fits a window, in pixels of a plane. */
  public static final double EYES = 6;

  /** A window's width and height, in pixels of a plane. */
  public static final int SIDE = 17;

  /** The number of planes. */
  public static final int PLANES = 4;

  /** A window's size, and the two further pixels that smoothing reads. */
  private static final int MARGIN = SIDE + 1;

  private final Point first;
  private final double step;
  private final int columns;
  private final int rows;
  private final int stride;
  private final byte[] values;
  private final int[] offsets = new int[PLANES * SIDE * SIDE];

  /** The windows whose centres lie {@code step} pixels of the photo apart, from {@code first}. */
  public Channels(Octaves photo, Point first, double step, int columns, int rows) {
    this(photo, first, step, columns, rows, byte[]::new);
  }

  /** The same in an array that other channels may have used. It is valid until the next do. */
  Channels(
      Octaves photo, Point first, double step, int columns, int rows, IntFunction<byte[]> memory) {
    this.first = first;
    this.step = step;
    this.columns = columns;
    this.rows = rows;
    stride = columns + MARGIN;
    int plane = stride * (rows + MARGIN) + 2 * Long.BYTES;
    values = memory.apply(PLANES * plane + FernKernel.SLACK);
    double reach = (SIDE - 1) / 2.0 * step;
    Point corner = new Point(first.x() - reach, first.y() - reach);
    photo.grid(corner, step, stride, rows + MARGIN, values);
    int size = stride * (rows + MARGIN - 1);
    smooth(0, plane, size);
    edges(stride, 2 * plane, size);
    edges(1, 3 * plane, size);
    for (int p = 1; p < PLANES; p++) {
      smooth(p * plane, p * plane, size - stride);
    }
    for (int line = 0; line < PLANES * SIDE; line++) {
      int start = line / SIDE * plane + line % SIDE * stride;
      for (int x = 0; x < SIDE; x++) {
        offsets[line * SIDE + x] = start + x;
      }
    }
  }

  /** A copy of one window's values: plane by plane, row by row. */
  public byte[] window(int window) {
    byte[] copy = new byte[offsets.length];
    for (int i = 0; i < copy.length; i += SIDE) {
      System.arraycopy(values, window + offsets[i], copy, i, SIDE);
    }
    return copy;
  }

  /** The upright face that would fit a window. */
  public Candidate candidate(int window, int score) {
    int row = window / stride;
    Point center = new Point(first.x() + window % stride * step, first.y() + row * step);
    return new Candidate(center, EYES * step, score);
  }

  /** Windows are numbered below this, with gaps between the rows. */
  int span() {
    return (rows - 1) * stride + columns;
  }

  /** Whether a number is a window's, not a gap's. */
  boolean has(int window) {
    return window % stride < columns;
  }

  byte[] values() {
    return values;
  }

  /** Where each value of window 0 lies in {@link #values}. */
  int[] offsets() {
    return offsets;
  }

  private void edges(int neighbour, int to, int size) {
    for (int i = 0; i < size; i += Long.BYTES) {
      long distance = Words.distance(Words.get(values, i), Words.get(values, i + neighbour));
      Words.set(values, to + i, distance);
    }
  }

  /** Averages squares of 2×2. It reads only ahead, so it may work in place. */
  private void smooth(int from, int to, int size) {
    for (int i = 0; i < size; i += Long.BYTES) {
      int at = from + i;
      long upper = Words.mean(Words.get(values, at), Words.get(values, at + 1), 1);
      long lower =
          Words.mean(Words.get(values, at + stride), Words.get(values, at + stride + 1), 1);
      Words.set(values, to + i, Words.mean(upper, lower, 0));
    }
  }
}
