package org.likeness.face;

import java.util.List;
import java.util.stream.Stream;
import org.likeness.image.Point;
import org.likeness.image.Similarity;

/** Five points of a face. Left and right are the viewer's. Immutable. */
public record Landmarks(
    Point leftEye, Point rightEye, Point nose, Point leftMouth, Point rightMouth) {
  /** The mean frontal face, with the origin between its eyes and the eyes 1 apart. */
  public static final Landmarks MEAN =
      new Landmarks(
          new Point(-0.5, 0),
          new Point(0.5, 0),
          new Point(0, 0.6),
          new Point(-0.445, 1.11),
          new Point(0.445, 1.11));

  /** Landmarks from five points in the order of {@link #points}. */
  public static Landmarks of(List<Point> points) {
    return new Landmarks(points.get(0), points.get(1), points.get(2), points.get(3), points.get(4));
  }

  /** The eyes, the nose tip and the mouth corners. */
  public List<Point> points() {
    return List.of(leftEye, rightEye, nose, leftMouth, rightMouth);
  }

  /** These landmarks after a transform. */
  public Landmarks moved(Similarity transform) {
    return of(points().stream().map(transform::apply).toList());
  }

  /**
   * The transform that lays {@link #MEAN} over this face. Its scale is the distance that the eyes
   * would have if the head faced the camera.
   */
  public Similarity pose() {
    return Similarity.fit(points(), MEAN.points()).inverse();
  }

  /** The mean distance to the true points, over the scale of their {@link #pose}. */
  public double error(Landmarks truth) {
    double sum = 0;
    for (int i = 0; i < 5; i++) {
      sum += points().get(i).distance(truth.points().get(i));
    }
    return sum / 5 / truth.pose().scale();
  }

  /** These landmarks in the mirror image of a photo of this width. */
  public Landmarks mirrored(double width) {
    return of(
        Stream.of(rightEye, leftEye, nose, rightMouth, leftMouth)
            .map(point -> new Point(width - point.x(), point.y()))
            .toList());
  }
}
