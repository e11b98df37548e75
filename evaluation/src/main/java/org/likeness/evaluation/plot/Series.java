package org.likeness.evaluation.plot;

import java.util.ArrayList;
import java.util.List;
import org.likeness.image.Point;

/**
 * One line of a plot. Immutable.
 *
 * @param filled whether the area under it is shaded
 */
public record Series(String label, List<Point> points, boolean filled) {
  /** The outline of a histogram between two bounds, in percent of the values a bin. */
  public static Series histogram(String label, double[] values, double low, double high) {
    int[] counts = new int[Math.clamp(Math.round(2 * Math.sqrt(values.length)), 20, 80)];
    double width = (high - low) / counts.length;
    for (double value : values) {
      counts[Math.clamp((long) ((value - low) / width), 0, counts.length - 1)]++;
    }
    List<Point> outline = new ArrayList<>(List.of(new Point(low, 0)));
    for (int bin = 0; bin < counts.length; bin++) {
      double share = 100.0 * counts[bin] / Math.max(1, values.length);
      outline.add(new Point(low + bin * width, share));
      outline.add(new Point(low + (bin + 1) * width, share));
    }
    outline.add(new Point(high, 0));
    return new Series(label, outline, true);
  }

  /** The highest point. */
  public double top() {
    return points.stream().mapToDouble(Point::y).max().orElse(0);
  }

  /** The same line, with its height scaled so that its top is at {@code height}. */
  public Series reaching(double height) {
    double factor = height / Math.max(top(), 1e-9);
    return new Series(
        label, points.stream().map(p -> new Point(p.x(), p.y() * factor)).toList(), filled);
  }
}
