package org.likeness.face;

import java.util.Comparator;
import java.util.List;
import org.likeness.error.PhotoException;
import org.likeness.image.Point;
import org.likeness.photo.Photo;

/** Which face to use where one is needed and the photo has several. */
public enum FaceChoice {
  /** The face that clearly outweighs the others. Without one the photo is refused. */
  DOMINANT,
  /** The largest face. */
  LARGEST,
  /** The face nearest to the middle of the photo. */
  CENTER;

  /** A dominant face has this many times the weight of every other. */
  private static final double DOMINANCE = 2;

  /**
   * Picks one of the faces found in a photo.
   *
   * @throws PhotoException if there is none, or none is dominant where that was asked for
   */
  public Face choose(List<Face> faces, Photo photo) {
    if (faces.isEmpty()) {
      throw new PhotoException(
          PhotoException.Reason.NO_FACE,
          "No face was found. If the image is already one cropped face, use --cropped.");
    }
    List<Face> ranked =
        faces.stream().sorted(Comparator.comparingDouble(face -> -weight(face, photo))).toList();
    if (this == DOMINANT
        && ranked.size() > 1
        && weight(ranked.get(0), photo) < DOMINANCE * weight(ranked.get(1), photo)) {
      throw new PhotoException(
          PhotoException.Reason.SEVERAL_FACES,
          faces.size()
              + " faces were found and none stands out. Crop the photo, or choose with"
              + " --face largest or --face center.");
    }
    return ranked.getFirst();
  }

  private double weight(Face face, Photo photo) {
    Point center = face.box().center();
    double across = 2 * center.x() / photo.width() - 1;
    double down = 2 * center.y() / photo.height() - 1;
    return switch (this) {
      // A face at the edge counts for a quarter of one in the middle.
      case DOMINANT -> face.box().area() / (1 + 3 * (across * across + down * down));
      case LARGEST -> face.box().area();
      case CENTER -> -center.distance(new Point(photo.width() / 2.0, photo.height() / 2.0));
    };
  }
}
