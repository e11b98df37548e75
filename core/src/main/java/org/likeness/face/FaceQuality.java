package org.likeness.face;

import org.likeness.error.PhotoException;

/** Whether a face is large and sharp enough to judge. Thread-safe. */
public final class FaceQuality {
  /** Eye distances in pixels: the least that is judged, and one past which nothing is gained. */
  private static final double LEAST_EYES = 9;

  private static final double FULL_EYES = 36;

  /** The eye distance of a crop without landmarks, over its width. */
  private static final double CROP_EYES = 0.4;

  /** The same two limits for {@link FaceDetail#sharpness}. */
  private static final double LEAST_SHARPNESS = 0.16;

  private static final double FULL_SHARPNESS = 0.34;

  /** The same two limits for {@link FaceDetail#contrast}. */
  private static final double LEAST_CONTRAST = 0.25;

  private static final double FULL_CONTRAST = 10;

  private FaceQuality() {}

  /** From 0, useless, to 1: the worst of the face's size, sharpness and contrast. */
  public static double of(FaceImage face) {
    return of(face, FaceDetail.of(face));
  }

  private static double of(FaceImage face, FaceDetail detail) {
    double size = share(eyeDistance(face), LEAST_EYES, FULL_EYES);
    double sharpness = share(detail.sharpness(), LEAST_SHARPNESS, FULL_SHARPNESS);
    double contrast = share(detail.contrast(), LEAST_CONTRAST, FULL_CONTRAST);
    return Math.min(size, Math.min(sharpness, contrast));
  }

  /** Whether {@link #require} accepts the face. */
  public static boolean isEnough(FaceImage face) {
    try {
      require(face);
      return true;
    } catch (PhotoException _) {
      return false;
    }
  }

  /**
   * Refuses a face that cannot be judged.
   *
   * @throws PhotoException with the reason {@code LOW_QUALITY}, and a message that says what is
   *     wrong
   */
  public static void require(FaceImage face) {
    require(face, FaceDetail.of(face));
  }

  /** {@link #require} and {@link #of} in one measurement. */
  public static double ofUsable(FaceImage face) {
    FaceDetail detail = FaceDetail.of(face);
    require(face, detail);
    return of(face, detail);
  }

  private static void require(FaceImage face, FaceDetail detail) {
    if (eyeDistance(face) < LEAST_EYES) {
      throw refusal("The face is too small to judge. Use a closer or larger photo.");
    }
    if (detail.contrast() < LEAST_CONTRAST) {
      throw refusal("The face is blank: too dark or too bright to judge. Use a better lit photo.");
    }
    if (detail.sharpness() < LEAST_SHARPNESS) {
      throw refusal("The face is too blurred to judge. Use a sharper photo.");
    }
  }

  private static PhotoException refusal(String message) {
    return new PhotoException(PhotoException.Reason.LOW_QUALITY, message);
  }

  private static double share(double value, double least, double full) {
    return Math.clamp((value - least) / (full - least), 0, 1);
  }

  private static double eyeDistance(FaceImage face) {
    Landmarks landmarks = face.landmarks();
    return landmarks == null ? CROP_EYES * face.photo().width() : landmarks.pose().scale();
  }
}
