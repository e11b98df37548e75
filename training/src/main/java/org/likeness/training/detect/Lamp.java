package org.likeness.training.detect;

import java.util.SplittableRandom;
import org.likeness.face.Landmarks;
import org.likeness.image.Gaussian;
import org.likeness.image.Plane;
import org.likeness.image.Point;

/**
 * A light from one side, falling on a generic head: a dome with a nose and two eye sockets, which
 * casts shadows on itself. Positions are those of {@link Landmarks#MEAN}. Immutable.
 */
final class Lamp {
  private static final int SIDE = 72;
  private static final double PER_UNIT = 20;
  private static final double LEFT = -1.8;
  private static final double TOP = -1.3;

  private final float[] gains = new float[SIDE * SIDE];

  /** A lamp up to 75° from the camera, with some light from all around. */
  Lamp(SplittableRandom random) {
    double away = Math.toRadians(random.nextDouble(20, 75));
    double around = random.nextDouble(2 * Math.PI);
    double x = Math.sin(away) * Math.cos(around);
    double y = 0.8 * Math.sin(away) * Math.sin(around);
    double z = Math.sqrt(1 - x * x - y * y);
    double ambient = Seeds.logUniform(0.05, 0.5, random);
    float[] sharp = new float[gains.length];
    for (int i = 0; i < sharp.length; i++) {
      int row = i / SIDE;
      double u = LEFT + i % SIDE / PER_UNIT;
      double v = TOP + row / PER_UNIT;
      double height = depth(u, v);
      double slopeX = (depth(u + 0.01, v) - height) * 100;
      double slopeY = (depth(u, v + 0.01) - height) * 100;
      double lit = (z - x * slopeX - y * slopeY) / Math.sqrt(1 + slopeX * slopeX + slopeY * slopeY);
      for (double t = 0.1; t < 0.9 && lit > 0; t += 0.1) {
        if (depth(u + t * x, v + t * y) > height + t * z) {
          lit = 0;
        }
      }
      sharp[i] = (float) (1.15 * (ambient + (1 - ambient) * Math.max(lit, 0)));
    }
    double soft = random.nextDouble(0.7, 2.5);
    float[] blurred = Gaussian.blur(new Plane(SIDE, SIDE, sharp), soft, soft).values();
    System.arraycopy(blurred, 0, gains, 0, gains.length);
  }

  /** The factor by which it changes the brightness of a point. */
  float gain(Point point) {
    int column = Math.clamp((int) ((point.x() - LEFT) * PER_UNIT + 0.5), 0, SIDE - 1);
    int row = Math.clamp((int) ((point.y() - TOP) * PER_UNIT + 0.5), 0, SIDE - 1);
    return gains[row * SIDE + column];
  }

  private static double depth(double x, double y) {
    return 1.3 * bump(x / 1.35, (y - 0.35) / 2.3, 4)
        + 0.3 * bump(x / 0.22, (y - 0.52) / (y < 0.52 ? 0.5 : 0.17), 2)
        - 0.13 * bump((Math.abs(x) - 0.45) / 0.33, y / 0.22, 2)
        + 0.05 * bump(x / 0.4, (y - 1.1) / 0.2, 2);
  }

  private static double bump(double x, double y, int flatness) {
    double square = x * x + y * y;
    return Math.exp(flatness == 2 ? -square : -0.5 * square * (1 + square));
  }
}
