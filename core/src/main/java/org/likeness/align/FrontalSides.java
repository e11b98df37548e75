package org.likeness.align;

import java.util.List;
import org.likeness.face.Landmarks;
import org.likeness.image.GrayImage;
import org.likeness.image.Plane;
import org.likeness.image.Point;
import org.likeness.image.Resampling;
import org.likeness.image.WeightedPlane;

/**
 * A crop of a face and of its mirror image, both as if the head faced the camera. The side that is
 * turned toward the camera weighs more. Grey levels become their square roots, which evens out the
 * light. Thread-safe.
 */
final class FrontalSides {
  /** Keeps the roots between 0 and 255. */
  private static final float WHITE = 255;

  private FrontalSides() {}

  static List<WeightedPlane> of(Crop crop, GrayImage photo, Landmarks landmarks) {
    HeadPose pose = HeadPose.of(landmarks);
    float lead = (float) (-1.25 * pose.turn() * Math.signum(crop.center().x()));
    return List.of(
        new WeightedPlane(side(crop, photo, pose.following(crop.anchor(), landmarks), 1), 1 + lead),
        new WeightedPlane(
            side(crop, photo, pose.following(crop.anchor().mirrored(), landmarks), -1), 1 - lead));
  }

  private static Plane side(Crop crop, GrayImage photo, HeadPose pose, int direction) {
    double pixel = 1 / crop.eyeDistance();
    double left = crop.center().x() + (0.5 - crop.width() / 2.0) * pixel;
    double top = crop.center().y() + (0.5 - crop.height() / 2.0) * pixel;
    Point[] firstRow = new Point[crop.width()];
    for (int x = 0; x < firstRow.length; x++) {
      firstRow[x] = pose.surface(direction * (left + x * pixel), top);
    }
    Point down = new Point(-pose.toPhoto().b() * pixel, pose.toPhoto().a() * pixel);
    Plane side = Resampling.sweep(photo, firstRow, down, crop.height());
    float[] values = side.values();
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) Math.sqrt(WHITE * Math.abs(values[i]));
    }
    return side;
  }
}
