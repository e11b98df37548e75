package org.likeness.training.recipe;

import org.likeness.align.Anchor;
import org.likeness.align.Crop;
import org.likeness.image.Grid;
import org.likeness.image.Point;

/**
 * A part of the left half of a face, for the default recipe. With {@code mirror}, the right half's
 * features are added to it, so one crop's worth of weights serves both sides and either turn of the
 * head.
 */
public enum Place {
  /** Half of the face, from the forehead to the chin. */
  SIDE(48, 96, 38, -0.6, 0.39, Anchor.FACE),
  /** Half of the head, with hair, ear and jaw. */
  HEAD(40, 88, 22, -0.88, 0.35, Anchor.FACE),
  /** The eye and its brow, enlarged. */
  EYE(56, 56, 54, -0.5, -0.05, Anchor.LEFT_EYE),
  /** The eye and its brow, in whole cells for CDLFD. */
  BROW(48, 48, 44, -0.52, -0.08, Anchor.LEFT_EYE),
  /** Around the eye: forehead, temple and cheekbone. */
  TEMPLE(48, 56, 30, -0.55, -0.05, Anchor.LEFT_EYE),
  /** Half of the nose. */
  NOSE(32, 64, 34, -0.38, 0.55, Anchor.NOSE),
  /** The cheek and half of the nose, enlarged. */
  CHEEK(48, 64, 50, -0.42, 0.6, Anchor.NOSE),
  /** Around a corner of the mouth. */
  MOUTH(48, 56, 42, -0.45, 1.15, Anchor.LEFT_MOUTH);

  private final int width;
  private final int height;
  private final double eyeDistance;
  private final double x;
  private final double y;
  private final Anchor anchor;

  Place(int width, int height, double eyeDistance, double x, double y, Anchor anchor) {
    this.width = width;
    this.height = height;
    this.eyeDistance = eyeDistance;
    this.x = x;
    this.y = y;
    this.anchor = anchor;
  }

  /** The crop, with a margin for the descriptor's reach. */
  Crop crop(int margin) {
    return new Crop(width + 2 * margin, height + 2 * margin, eyeDistance, new Point(x, y), anchor);
  }

  /** Cells of about this many pixels a side. */
  Grid grid(int side) {
    return new Grid(Math.max(1, height / side), Math.max(1, width / side));
  }
}
