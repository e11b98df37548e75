package org.likeness.align;

import org.likeness.face.Landmarks;
import org.likeness.image.Point;

/** The landmarks that a crop follows. Its turn and scale always come from all five. */
public enum Anchor {
  FACE(0, 1, 2, 3, 4),
  LEFT_EYE(0),
  RIGHT_EYE(1),
  NOSE(2),
  LEFT_MOUTH(3),
  RIGHT_MOUTH(4);

  private final int first;
  private final int last;

  Anchor(int... points) {
    first = points[0];
    last = points[points.length - 1];
  }

  /** The mean of this anchor's landmarks. */
  Point in(Landmarks landmarks) {
    return Point.mean(landmarks.points().subList(first, last + 1));
  }

  /** The same part of the mirrored face. */
  Anchor mirrored() {
    return switch (this) {
      case LEFT_EYE -> RIGHT_EYE;
      case RIGHT_EYE -> LEFT_EYE;
      case LEFT_MOUTH -> RIGHT_MOUTH;
      case RIGHT_MOUTH -> LEFT_MOUTH;
      default -> this;
    };
  }
}
