package org.likeness.draw;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;

/** Text in pictures. On a machine without fonts, where Java throws, it is left out. Thread-safe. */
public final class Lettering {
  private static final boolean AVAILABLE = probe();

  private Lettering() {}

  /** The width of a line of text in pixels, or 0 without fonts. */
  public static double width(String text, float size) {
    return AVAILABLE ? measure(text, size) : 0;
  }

  /** Draws a line of text in the pen's colour, from the left end of its baseline. */
  public static void draw(Graphics2D pen, String text, float size, double x, double y) {
    if (AVAILABLE) {
      pen.setRenderingHint(
          RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
      pen.setFont(font(size));
      pen.drawString(text, (float) x, (float) y);
    }
  }

  private static Font font(float size) {
    return new Font(Font.SANS_SERIF, Font.PLAIN, Math.round(size));
  }

  private static double measure(String text, float size) {
    return font(size).getStringBounds(text, new FontRenderContext(null, true, false)).getWidth();
  }

  private static boolean probe() {
    try {
      return measure("A", 12) > 0;
    } catch (RuntimeException | LinkageError | InternalError _) {
      return false;
    }
  }
}
