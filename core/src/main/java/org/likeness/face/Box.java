package org.likeness.face;

import org.likeness.image.Point;

/** An upright rectangle, in pixels of the upright photo. Immutable. */
public record Box(double x, double y, double width, double height) {
  /** The middle of the box. */
  public Point center() {
    return new Point(x + width / 2, y + height / 2);
  }

  /** Width times height. */
  public double area() {
    return width * height;
  }

  /** The area that two boxes share. */
  public double intersection(Box other) {
    double across = Math.min(x + width, other.x + other.width) - Math.max(x, other.x);
    double down = Math.min(y + height, other.y + other.height) - Math.max(y, other.y);
    return Math.max(across, 0) * Math.max(down, 0);
  }

  /** Intersection over union, from 0 to 1. */
  public double overlap(Box other) {
    double shared = intersection(other);
    return shared / (area() + other.area() - shared);
  }
}
