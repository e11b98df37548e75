package org.likeness.descriptor;

import java.util.Arrays;
import org.likeness.image.Border;
import org.likeness.image.Plane;
import org.likeness.kernel.Kernels;
import org.likeness.store.ModelOutput;

/**
 * Uniform local binary patterns (Ojala, Pietikäinen and Mäenpää, 2002), numbered as scikit-image's
 * {@code nri_uniform}. Bit 0 is east and the bits go anticlockwise; a neighbour that is at least
 * the centre gives 1; outside the image is 0. Differences are interpolated, rather than grey
 * levels, so flat areas tie exactly. Immutable and thread-safe.
 */
public final class Lbp implements BinaryDescriptor {
  static final String KIND = "lbp";

  private final int points;
  private final double radius;
  private final int[] labelOfCode;

  /** Patterns of P = {@code points} neighbours, 2 to 16, on a circle of radius R. */
  public Lbp(int points, double radius) {
    if (points < 2 || points > 16 || !(radius > 0)) {
      throw new IllegalArgumentException("No LBP has " + points + " points at radius " + radius);
    }
    this.points = points;
    this.radius = radius;
    labelOfCode = new int[1 << points];
    Arrays.fill(labelOfCode, labels() - 1);
    int all = labelOfCode.length - 1;
    labelOfCode[0] = 0;
    labelOfCode[all] = labels() - 2;
    for (int ones = 1; ones < points; ones++) {
      int run = (1 << ones) - 1;
      for (int turn = 0; turn < points; turn++) {
        labelOfCode[(run >> turn | run << (points - turn)) & all] = 1 + (ones - 1) * points + turn;
      }
    }
  }

  @Override
  public int labels() {
    return points * (points - 1) + 3;
  }

  @Override
  public CodeImage describe(Plane image) {
    int margin = (int) radius + 1;
    Plane padded = image.padded(margin, Border.ZERO);
    int stride = padded.width();
    int[] corners = new int[points];
    float[] weights = new float[4 * points];
    for (int p = 0; p < points; p++) {
      double x = Math.rint(radius * Math.cos(2 * Math.PI * p / points) * 1e5) / 1e5;
      double y = Math.rint(-radius * Math.sin(2 * Math.PI * p / points) * 1e5) / 1e5;
      double across = x - Math.floor(x);
      double down = y - Math.floor(y);
      corners[p] = (int) Math.floor(y) * stride + (int) Math.floor(x);
      for (int t = 0; t < 4; t++) {
        weights[4 * p + t] =
            (float) ((t % 2 == 0 ? 1 - across : across) * (t < 2 ? 1 - down : down));
      }
    }
    int[] codes = new int[Kernels.padded((image.height() - 1) * stride + image.width())];
    Kernels.ACTIVE.neighbourBits(
        padded.values(), margin * stride + margin, stride, corners, weights, codes.length, codes);
    return new CodeImage(image.width(), image.height(), stride, codes, labelOfCode);
  }

  @Override
  public void write(ModelOutput out) {
    out.text(KIND);
    out.integer(points);
    out.real(radius);
  }
}
