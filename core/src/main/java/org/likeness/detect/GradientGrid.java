package org.likeness.detect;

import org.likeness.image.Point;
import org.likeness.image.Similarity;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/**
 * Describes a square of a face by histograms of gradient direction, as SIFT does: eight directions
 * and the mean tone for each cell, normalised for contrast, as seven-bit values. Immutable.
 *
 * @param cells the number of cells across and down
 * @param cellSize a cell's width, in eye distances
 */
public record GradientGrid(int cells, double cellSize) {
  /** The values of one cell. */
  private static final int VALUES = 9;

  /** Cells lie 4 pixels apart, and each weighs 7×7 pixels by a tent that sums to 256. */
  private static final int PITCH = 4;

  /** A gradient of this total strength is as good as noise. */
  private static final float NOISE = 256;

  private static final float DIAGONAL = (float) Math.sqrt(2);

  /** The number of values. */
  public int size() {
    return VALUES * cells * cells;
  }

  /** Writes the values of the square around {@code center}, turned and scaled as {@code pose}. */
  void describe(Octaves photo, Similarity pose, Point center, byte[] out, int offset) {
    int side = PITCH * cells + 5;
    double step = cellSize / PITCH;
    Similarity toPhoto =
        new Similarity(pose.a() * step, pose.b() * step, 0, 0)
            .taking(new Point(side / 2.0, side / 2.0), center);
    normalise(pool(photo.patch(toPhoto, side), side), out, offset);
  }

  /**
   * Three sums a cell: the four axes' and the four diagonals' strengths in 16 bits each, and the
   * tone. A gradient is split exactly between the axis and the diagonal on either side of it.
   */
  private long[] pool(int[] tones, int side) {
    long[] sums = new long[3 * cells * cells];
    long[] line = new long[2 * (cells + 1)];
    for (int y = 0; y < side - 2; y++) {
      poolLine(tones, (y + 1) * side + 1, side, line);
      int row = y / PITCH;
      int weight = y % PITCH + 1;
      if (row < cells) {
        add(line, weight, sums, row);
      }
      if (row > 0) {
        add(line, PITCH - weight, sums, row - 1);
      }
    }
    for (int y = 0; y < cells; y++) {
      for (int x = 0; x < cells; x++) {
        int above = (PITCH * y + 3) * side + PITCH * x + 3;
        int below = above + 2 * side;
        sums[3 * (cells * y + x) + 2] =
            64L * (tones[above] + tones[above + 2] + tones[below] + tones[below + 2]);
      }
    }
    return sums;
  }

  /**
   * Weighs one line by each cell's tent, into entry cell + 1. Over four pixels a, b, c, d, the sum
   * s and the sum of its steps r give the tent's sides: 5s − r = a + 2b + 3c + 4d, r − s = 3a + 2b
   * + c.
   */
  private void poolLine(int[] tones, int first, int side, long[] line) {
    long risingAxes = 0;
    long risingDiagonals = 0;
    for (int group = 0; group <= cells; group++) {
      long axes = 0;
      long diagonals = 0;
      long axisSteps = 0;
      long diagonalSteps = 0;
      for (int i = 0; i < PITCH; i++) {
        int at = first + PITCH * group + i;
        int dx = tones[at + 1] - tones[at - 1];
        int dy = tones[at + side] - tones[at - side];
        int excess = Math.abs(dx) - Math.abs(dy);
        int steep = excess >> 31;
        int axis = (steep & 32) | ((((dx & ~steep) | (dy & steep)) >> 31) & 16);
        int diagonal = ((dx >> 31) & 16) | ((dy >> 31) & 32);
        axes += (long) Math.abs(excess) << axis;
        diagonals += (long) (Math.abs(dy) + (excess & steep)) << diagonal;
        axisSteps += axes;
        diagonalSteps += diagonals;
      }
      line[2 * group] = risingAxes + axisSteps - axes;
      line[2 * group + 1] = risingDiagonals + diagonalSteps - diagonals;
      risingAxes = 5 * axes - axisSteps;
      risingDiagonals = 5 * diagonals - diagonalSteps;
    }
  }

  private void add(long[] line, int weight, long[] sums, int row) {
    for (int x = 0, at = 3 * cells * row; x < cells; x++, at += 3) {
      sums[at] += weight * line[2 * x + 2];
      sums[at + 1] += weight * line[2 * x + 3];
    }
  }

  /** Each strength becomes the root of its share of the cell's and the mean cell's total. */
  private void normalise(long[] sums, byte[] out, int offset) {
    int count = cells * cells;
    float[] totals = new float[count];
    float meanTotal = 0;
    float meanTone = 0;
    for (int cell = 0; cell < count; cell++) {
      totals[cell] = total(sums[3 * cell]) + DIAGONAL * total(sums[3 * cell + 1]);
      meanTotal += totals[cell] / count;
      meanTone += (float) sums[3 * cell + 2] / count;
    }
    float toneScale = 16 / (meanTotal + NOISE);
    for (int cell = 0, at = offset; cell < count; cell++, at += VALUES) {
      float scale = 127 * 127 / (totals[cell] + meanTotal / 2 + NOISE);
      for (int i = 0; i < 4; i++) {
        int axis = (int) (sums[3 * cell] >>> (16 * i)) & 0xffff;
        int diagonal = (int) (sums[3 * cell + 1] >>> (16 * i)) & 0xffff;
        out[at + i] = (byte) (float) Math.sqrt(axis * scale);
        out[at + 4 + i] = (byte) (float) Math.sqrt(diagonal * DIAGONAL * scale);
      }
      int tone = (int) (64 + ((float) sums[3 * cell + 2] - meanTone) * toneScale);
      out[at + 8] = (byte) Math.clamp(tone, 0, 127);
    }
  }

  /** The sum of four 16-bit strengths, which the multiplication gathers in the top 16 bits. */
  private static int total(long strengths) {
    return (int) ((strengths * 0x0001000100010001L) >>> 48);
  }

  void write(ModelOutput out) {
    out.integer(cells);
    out.real(cellSize);
  }

  static GradientGrid read(ModelInput in) {
    return new GradientGrid(in.integer(), in.real());
  }
}
