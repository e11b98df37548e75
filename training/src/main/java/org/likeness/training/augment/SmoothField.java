package org.likeness.training.augment;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.likeness.image.Point;

/** A value for each pixel, given on a coarse grid and linear in between. Immutable. */
final class SmoothField {
  private final int step;
  private final double[][] knots;

  /** The field that has these values at every {@code step}-th pixel. */
  SmoothField(int width, int height, int step, ToDoubleFunction<Point> value) {
    this.step = step;
    knots = new double[height / step + 2][width / step + 2];
    for (int row = 0; row < knots.length; row++) {
      int y = row * step;
      Arrays.setAll(
          knots[row], column -> value.applyAsDouble(new Point(column * (double) step, y)));
    }
  }

  /** The value at a point; outside the grid, that of its edge. */
  double at(Point point) {
    double x = Math.clamp(point.x() / step, 0, knots[0].length - 1.001);
    double y = Math.clamp(point.y() / step, 0, knots.length - 1.001);
    int column = (int) x;
    return between(column, y) + (x - column) * (between(column + 1, y) - between(column, y));
  }

  /** Fills in the values along one row of pixels. */
  void row(int y, float[] out) {
    for (int column = 0, x = 0; x < out.length; column++) {
      float start = (float) between(column, (double) y / step);
      float slope = ((float) between(column + 1, (double) y / step) - start) / step;
      for (int i = 0; i < step && x < out.length; i++) {
        out[x++] = start + i * slope;
      }
    }
  }

  private double between(int column, double y) {
    int row = (int) y;
    return knots[row][column] + (y - row) * (knots[row + 1][column] - knots[row][column]);
  }
}
