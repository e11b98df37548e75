package org.likeness.image;

import java.util.List;

/** A position in pixels. The top-left pixel covers (0, 0) to (1, 1). Immutable. */
public record Point(double x, double y) {
  /** The distance to another point. */
  public double distance(Point other) {
    double dx = x - other.x;
    double dy = y - other.y;
    return Math.sqrt(dx * dx + dy * dy);
  }

  /** The mean of some points. */
  public static Point mean(List<Point> points) {
    double x = 0;
    double y = 0;
    for (Point point : points) {
      x += point.x;
      y += point.y;
    }
    return new Point(x / points.size(), y / points.size());
  }
}
