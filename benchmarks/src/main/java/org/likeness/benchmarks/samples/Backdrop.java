package org.likeness.benchmarks.samples;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import org.likeness.draw.Pictures;
import org.likeness.image.Point;
import org.likeness.store.AtomicFile;

/** A picture in the making: a plain wall, and blends placed in front of it. Not thread-safe. */
final class Backdrop {
  /** How far the shoulders may reach past each side of a blend. */
  private static final int ROOM = 60;

  private final BufferedImage image;

  Backdrop(int width, int height, Color wall) {
    image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    graphics.setPaint(new GradientPaint(0, 0, wall, width / 3f, height, wall.darker()));
    graphics.fillRect(0, 0, width, height);
    graphics.dispose();
  }

  /** Adds a blend's head and shoulders, with the point between its eyes at {@code origin}. */
  Backdrop place(Layers blend, Color clothes, Point origin, double scale, double degrees) {
    AffineTransform transform = AffineTransform.getTranslateInstance(origin.x(), origin.y());
    transform.rotate(Math.toRadians(degrees));
    transform.scale(scale, scale);
    transform.translate(-Blend.ORIGIN.x() - ROOM, -Blend.ORIGIN.y());
    Graphics2D graphics = image.createGraphics();
    graphics.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
    graphics.drawImage(bust(blend, clothes), transform, null);
    graphics.dispose();
    return this;
  }

  void save(Path file) {
    AtomicFile.write(file, Pictures.jpeg(image, 0.88f));
  }

  private static BufferedImage bust(Layers blend, Color clothes) {
    int side = Layers.SIDE;
    float[] cloth = clothes.getRGBColorComponents(null);
    BufferedImage bust =
        new BufferedImage(side + 2 * ROOM, side + 2 * ROOM, BufferedImage.TYPE_INT_ARGB);
    for (int y = 0; y < bust.getHeight(); y++) {
      for (int x = -ROOM; x < side + ROOM; x++) {
        double head = Blend.oval(x, y, 0.2, 1.38, 1.9, 8);
        double neck = Blend.oval(x, y, 1.4, 0.98, 1.2, 6);
        double skin = 1 - (1 - head) * (1 - neck);
        double body = (1 - skin) * Blend.oval(x, y, 3.7, 2.7, 1.95, 25);
        double shade = 150 + 105 * Blend.oval(x, y, 3.7, 3.1, 2.2, 1.5);
        int colour = (int) (255 * (skin + body));
        for (int c = 0; c < 3; c++) {
          double level =
              skin * blend.at(c, Math.min(y, side - 1) * side + Math.clamp(x, 0, side - 1))
                  + body * shade * cloth[c];
          colour = colour << 8 | Math.clamp((int) (level / (skin + body + 1e-6)), 0, 255);
        }
        bust.setRGB(x + ROOM, y, colour);
      }
    }
    return bust;
  }
}
