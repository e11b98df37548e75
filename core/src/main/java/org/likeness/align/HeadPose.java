package org.likeness.align;

import java.util.ArrayList;
import java.util.List;
import org.likeness.face.Landmarks;
import org.likeness.image.Point;
import org.likeness.image.Similarity;

/**
 * How a head is turned, as far as five landmarks show it. A point of the frontal face at depth z
 * toward the camera is seen at (x·√(1 − turn²) + z·turn, y + z·nod), before {@code toPhoto}. All
 * lengths are in eye distances. Immutable and thread-safe.
 *
 * @param turn the sine of the turn toward the viewer's right
 * @param nod the sine of the downward nod
 */
record HeadPose(Similarity toPhoto, double turn, double nod) {
  /** The depth of each of {@link Landmarks#MEAN}'s points. */
  private static final double[] DEPTHS = {0, 0, 0.5, 0.1, 0.1};

  /** How far the tip of the nose stands before the other four. */
  private static final double NOSE = 0.45;

  /** A nose may be crooked or long, so only these shares of its offset are put down to the pose. */
  private static final double TURN_SHARE = 0.8;

  private static final double NOD_SHARE = 0.4;

  /** The head's side lies this far from its middle. */
  private static final double SIDE = 1.2;

  static HeadPose of(Landmarks landmarks) {
    Point nose =
        Similarity.fit(withoutNose(landmarks), withoutNose(Landmarks.MEAN)).apply(landmarks.nose());
    HeadPose angles =
        new HeadPose(
            new Similarity(1, 0, 0, 0),
            TURN_SHARE * nose.x() / Math.hypot(nose.x(), NOSE),
            NOD_SHARE * Math.clamp((nose.y() - Landmarks.MEAN.nose().y()) / NOSE, -1, 1));
    return angles.placed(Similarity.fit(landmarks.points(), angles.mean().points()).inverse());
  }

  /** The same pose, shifted so that the mean face's anchor lies on this face's. */
  HeadPose following(Anchor anchor, Landmarks landmarks) {
    Point ours = anchor.in(mean());
    Point theirs = anchor.in(landmarks);
    return placed(toPhoto.then(new Similarity(1, 0, theirs.x() - ours.x(), theirs.y() - ours.y())));
  }

  /** Where the photo shows a point of the frontal face, whose surface is an upright cylinder. */
  Point surface(double x, double y) {
    double square = Math.min(x * x, SIDE * SIDE);
    return seen(x, y, 0.2 - 0.3 * square - 0.18 * square * square);
  }

  private Point seen(double x, double y, double depth) {
    return toPhoto.apply(new Point(x * Math.sqrt(1 - turn * turn) + depth * turn, y + depth * nod));
  }

  /** The mean face's landmarks in this pose. */
  private Landmarks mean() {
    List<Point> frontal = Landmarks.MEAN.points();
    List<Point> points = new ArrayList<>();
    for (int i = 0; i < DEPTHS.length; i++) {
      points.add(seen(frontal.get(i).x(), frontal.get(i).y(), DEPTHS[i]));
    }
    return Landmarks.of(points);
  }

  private HeadPose placed(Similarity elsewhere) {
    return new HeadPose(elsewhere, turn, nod);
  }

  private static List<Point> withoutNose(Landmarks face) {
    return List.of(face.leftEye(), face.rightEye(), face.leftMouth(), face.rightMouth());
  }
}
