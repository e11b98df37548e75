package org.likeness.face;

import org.jspecify.annotations.Nullable;
import org.likeness.error.PhotoException;
import org.likeness.image.Point;
import org.likeness.image.Similarity;
import org.likeness.photo.Photo;

/**
 * One face, ready to encode. Immutable.
 *
 * @param landmarks where the face is, or null if the whole photo is a crop to use as it is
 */
public record FaceImage(Photo photo, @Nullable Landmarks landmarks) {
  /** How far from the nose a crop may reach, in eye distances. */
  private static final double REACH = 2.4;

  /** The same for a neural encoder, whose crop takes in the top of the head. */
  private static final double COLOUR_REACH = 2.8;

  /** The largest eye distance, in pixels, that {@link #compact} leaves alone. */
  private static final int DETAIL = 100;

  /** Pixels from the corner past which positions would overflow. */
  private static final double FURTHEST = 1e8;

  /**
   * Checks the landmarks.
   *
   * @throws PhotoException if they coincide, are no numbers, or span many times the photo
   */
  public FaceImage {
    if (landmarks != null && !couldBeIn(photo, landmarks)) {
      throw new PhotoException(
          PhotoException.Reason.NO_FACE,
          "These landmarks are no face in a photo of %s×%s pixels. Give five different points, in pixels."
              .formatted(photo.width(), photo.height()));
    }
  }

  // Cropping costs the square of the eye distance. A compact face may keep few of its pixels.
  private static boolean couldBeIn(Photo photo, Landmarks landmarks) {
    Similarity pose = landmarks.pose();
    return landmarks.leftEye().distance(landmarks.rightEye()) > 0
        && pose.scale() <= 2.0 * (Math.max(photo.width(), photo.height()) + DETAIL)
        && Math.abs(pose.dx()) + Math.abs(pose.dy()) < FURTHEST;
  }

  /** A cropped face, used as it is. */
  public static FaceImage cropped(Photo photo) {
    return new FaceImage(photo, null);
  }

  /** The same face in grey, without the pixels that no descriptor reads. Under 250 kB. */
  public FaceImage compact() {
    return compact(false);
  }

  /** As {@link #compact()}, but with its colours if asked, at five times the size. */
  public FaceImage compact(boolean colour) {
    if (landmarks == null) {
      int shorter = Math.min(photo.width(), photo.height());
      int factor = Integer.highestOneBit(Math.max(1, shorter / 256));
      return cropped(window(0, 0, photo.width() / factor, photo.height() / factor, factor, colour));
    }
    Similarity pose = landmarks.pose();
    Point middle = pose.apply(Landmarks.MEAN.nose());
    // A power of two that divides the corner lets a large photo answer from its quarter.
    int factor = Integer.highestOneBit(Math.max(1, 2 * (int) Math.ceil(pose.scale() / DETAIL) - 1));
    double reach = (colour ? COLOUR_REACH : REACH) * pose.scale();
    int left = (int) Math.clamp(middle.x() - reach, 0, photo.width() - 1) / factor * factor;
    int top = (int) Math.clamp(middle.y() - reach, 0, photo.height() - 1) / factor * factor;
    int right = (int) Math.min(middle.x() + reach, photo.width());
    int bottom = (int) Math.min(middle.y() + reach, photo.height());
    Photo window =
        window(
            left,
            top,
            Math.max(1, (right - left) / factor),
            Math.max(1, (bottom - top) / factor),
            factor,
            colour);
    Similarity toWindow = new Similarity(factor, 0, left, top).inverse();
    return new FaceImage(window, landmarks.moved(toWindow));
  }

  private Photo window(int left, int top, int columns, int rows, int factor, boolean colour) {
    return colour
        ? Photo.of(photo.colourWindow(left, top, columns, rows, factor))
        : Photo.of(photo.window(left, top, columns, rows, factor));
  }
}
