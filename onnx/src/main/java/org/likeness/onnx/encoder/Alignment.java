package org.likeness.onnx.encoder;

import java.util.Arrays;
import org.likeness.face.FaceImage;
import org.likeness.face.Landmarks;
import org.likeness.image.Point;
import org.likeness.image.Similarity;
import org.likeness.photo.Photo;
import org.likeness.photo.RgbImage;

/** The crop that encoders of the ArcFace family are trained on. */
final class Alignment {
  static final int SIDE = 112;

  /** Where the landmarks lie in the crop. The published figures count from a pixel's middle. */
  private static final Landmarks ALIGNED =
      new Landmarks(
              new Point(38.2946, 51.6963),
              new Point(73.5318, 51.5014),
              new Point(56.0252, 71.7366),
              new Point(41.5493, 92.3655),
              new Point(70.7299, 92.2041))
          .moved(new Similarity(1, 0, 0.5, 0.5));

  private Alignment() {}

  /** A face without landmarks is taken to be aligned. What lies outside the photo is black. */
  static RgbImage crop(FaceImage face) {
    Photo photo = face.photo();
    Landmarks landmarks = face.landmarks();
    Similarity toPhoto =
        landmarks == null
            ? new Similarity((double) Math.max(photo.width(), photo.height()) / SIDE, 0, 0, 0)
                .taking(
                    new Point(SIDE / 2.0, SIDE / 2.0),
                    new Point(photo.width() / 2.0, photo.height() / 2.0))
            : Similarity.fit(landmarks.points(), ALIGNED.points()).inverse();
    RgbImage crop = photo.crop(toPhoto, SIDE, SIDE);
    for (int y = 0; y < SIDE; y++) {
      // The photo is convex, so a row leaves it only at its ends.
      int from = 0;
      int to = SIDE;
      while (from < to && !holds(photo, toPhoto, from, y)) {
        from++;
      }
      while (from < to && !holds(photo, toPhoto, to - 1, y)) {
        to--;
      }
      Arrays.fill(crop.pixels(), 3 * y * SIDE, 3 * (y * SIDE + from), (byte) 0);
      Arrays.fill(crop.pixels(), 3 * (y * SIDE + to), 3 * (y + 1) * SIDE, (byte) 0);
    }
    return crop;
  }

  private static boolean holds(Photo photo, Similarity toPhoto, int x, int y) {
    Point at = toPhoto.apply(new Point(x + 0.5, y + 0.5));
    return at.x() >= 0 && at.y() >= 0 && at.x() < photo.width() && at.y() < photo.height();
  }
}
