package org.likeness.image;

import java.util.List;

/** A turn, scaling and shift: (x, y) goes to (ax − by + dx, bx + ay + dy). Immutable. */
public record Similarity(double a, double b, double dx, double dy) {
  /**
   * The least-squares transform that takes each point of {@code from} to its peer in {@code to}.
   */
  public static Similarity fit(List<Point> from, List<Point> to) {
    Point source = Point.mean(from);
    Point target = Point.mean(to);
    double a = 0;
    double b = 0;
    double spread = 0;
    for (int i = 0; i < from.size(); i++) {
      double x = from.get(i).x() - source.x();
      double y = from.get(i).y() - source.y();
      double u = to.get(i).x() - target.x();
      double v = to.get(i).y() - target.y();
      a += x * u + y * v;
      b += x * v - y * u;
      spread += x * x + y * y;
    }
    return new Similarity(a / spread, b / spread, 0, 0).taking(source, target);
  }

  /** The same turn and scaling, shifted so that {@code from} goes to {@code to}. */
  public Similarity taking(Point from, Point to) {
    return new Similarity(
        a, b, to.x() - a * from.x() + b * from.y(), to.y() - b * from.x() - a * from.y());
  }

  /** Where a point goes. */
  public Point apply(Point p) {
    return new Point(a * p.x() - b * p.y() + dx, b * p.x() + a * p.y() + dy);
  }

  /** This transform followed by {@code next}. */
  public Similarity then(Similarity next) {
    Point origin = next.apply(new Point(dx, dy));
    return new Similarity(next.a * a - next.b * b, next.b * a + next.a * b, origin.x(), origin.y());
  }

  /** The transform that undoes this one. */
  public Similarity inverse() {
    double square = a * a + b * b;
    return new Similarity(a / square, -b / square, 0, 0).taking(new Point(dx, dy), new Point(0, 0));
  }

  /** The factor by which lengths grow. */
  public double scale() {
    return Math.sqrt(a * a + b * b);
  }
}
