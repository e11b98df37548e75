package org.likeness.draw;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import org.likeness.face.Box;
import org.likeness.face.Landmarks;
import org.likeness.image.Point;
import org.likeness.photo.Photo;

/** Draws boxes, names and landmarks on a copy of a photo. Not thread-safe. */
public final class Markup {
  /** For a face that was found or named. */
  public static final Color FOUND = new Color(0x1a9850);

  /** For a stranger. */
  public static final Color UNKNOWN = new Color(0xd9730d);

  private final BufferedImage image;
  private final Graphics2D pen;

  /** Starts from a colour copy of the photo. */
  public Markup(Photo photo) {
    image = photo.toImage();
    pen = image.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
  }

  /** Frames a face, with a label under it unless that is empty or the machine has no fonts. */
  public Markup box(Box box, String label, Color colour) {
    float line = line(box.width());
    pen.setColor(colour);
    pen.setStroke(new BasicStroke(line));
    pen.draw(new Rectangle2D.Double(box.x(), box.y(), box.width(), box.height()));
    float size = 7 * line;
    double width = Lettering.width(label, size);
    if (width > 0) {
      double left = Math.max(0, Math.min(box.x() - line / 2, image.getWidth() - width - size / 2));
      double top = Math.min(box.y() + box.height(), image.getHeight() - 1.4 * size);
      pen.fill(new Rectangle2D.Double(left, top, width + size / 2, 1.4 * size));
      pen.setColor(Color.WHITE);
      Lettering.draw(pen, label, size, left + size / 4, top + 1.05 * size);
    }
    return this;
  }

  /** Dots the eyes, the nose and the mouth corners. */
  public Markup landmarks(Landmarks landmarks, Color colour) {
    double radius = line(2.5 * landmarks.pose().scale());
    pen.setColor(colour);
    for (Point p : landmarks.points()) {
      pen.fill(new Ellipse2D.Double(p.x() - radius, p.y() - radius, 2 * radius, 2 * radius));
    }
    return this;
  }

  /** The photo with everything drawn so far. */
  public BufferedImage image() {
    return image;
  }

  private float line(double faceWidth) {
    int side = Math.max(image.getWidth(), image.getHeight());
    return (float) Math.max(1.6, Math.max(faceWidth / 60, side / 800.0));
  }
}
