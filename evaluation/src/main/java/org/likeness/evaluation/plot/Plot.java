package org.likeness.evaluation.plot;

import java.util.List;
import java.util.StringJoiner;
import org.likeness.image.Point;

/** Lines between two axes, with a legend below. Immutable. */
public record Plot(String title, Axis x, Axis y, List<Series> lines) {
  /** Okabe and Ito's colours, which colour-blind readers tell apart. Later lines are dashed. */
  private static final List<String> COLOURS =
      List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#222222");

  private static final int LEFT = 58;
  private static final int TOP = 36;
  private static final int WIDTH = 420;
  private static final int HEIGHT = 270;
  private static final int LEGEND = TOP + HEIGHT + 58;
  private static final int LINE = 18;

  /** The plot as an SVG document. */
  public String svg() {
    StringBuilder out = new StringBuilder();
    out.append(
        Xml.format("<text x='%d' y='22' font-size='14' font-weight='600'>%s</text>", LEFT, title));
    drawAxes(out);
    for (int i = 0; i < lines.size(); i++) {
      Series line = lines.get(i);
      String colour = COLOURS.get(i % COLOURS.size());
      String stroke =
          Xml.format(
              " stroke='%s' stroke-width='1.8' stroke-linejoin='round' stroke-dasharray='%s'/>",
              colour, List.of("none", "6 3", "2 3").get(i / COLOURS.size() % 3));
      String fill = line.filled() ? colour : "none";
      out.append(Xml.format("<polyline points='%s' fill='%s' fill-opacity='.2'", path(line), fill));
      out.append(stroke);
      int row = LEGEND + i * LINE;
      out.append(Xml.format("<path d='M%d %dh24'", LEFT, row - 4)).append(stroke);
      out.append(Xml.format("<text x='%d' y='%d'>%s</text>", LEFT + 32, row, line.label()));
    }
    return Xml.svg(LEFT + WIDTH + 22, LEGEND + lines.size() * LINE - 6, out);
  }

  private void drawAxes(StringBuilder out) {
    String grid = "<path d='M%.1f %.1f%s' stroke='#e3e6ea'/>";
    String text = "<text x='%.1f' y='%.1f' text-anchor='%s'>%s</text>";
    double bottom = TOP + HEIGHT;
    for (double tick : x.ticks()) {
      out.append(Xml.format(grid, across(tick), bottom, "V" + TOP));
      out.append(Xml.format(text, across(tick), bottom + 16, "middle", Axis.text(tick)));
    }
    for (double tick : y.ticks()) {
      out.append(Xml.format(grid, (double) LEFT, down(tick), "h" + WIDTH));
      out.append(Xml.format(text, LEFT - 6.0, down(tick) + 4, "end", Axis.text(tick)));
    }
    out.append(Xml.format(text, LEFT + WIDTH / 2.0, bottom + 35, "middle", x.label()));
    out.append("<g transform='rotate(-90)'>");
    out.append(Xml.format(text, -TOP - HEIGHT / 2.0, 16.0, "middle", y.label())).append("</g>");
  }

  // Points within half a pixel of the last one drawn add only bytes.
  private String path(Series line) {
    StringJoiner path = new StringJoiner(" ");
    Point last = new Point(-1, -1);
    for (Point point : line.points()) {
      Point pixel = new Point(across(point.x()), down(point.y()));
      if (pixel.distance(last) > 0.5) {
        path.add(Xml.format("%.1f,%.1f", pixel.x(), pixel.y()));
        last = pixel;
      }
    }
    return path.toString();
  }

  private double across(double value) {
    return LEFT + WIDTH * x.place(value);
  }

  private double down(double value) {
    return TOP + HEIGHT * (1 - y.place(value));
  }
}
