package org.likeness.face;

import org.likeness.error.PhotoException;

/** Whether a face is large and sharp enough to judge. */
public final class FaceQuality {
  private static final double LEAST_EYE_DISTANCE = 8;
  private static final double FULL_EYE_DISTANCE = 36;

  private FaceQuality() {}

  /** From 0, useless, to 1. */
  public static double of(FaceImage face) {
    return Math.min(1, eyeDistance(face) / FULL_EYE_DISTANCE);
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

  /** Refuses a face that cannot be judged, with the reason. */
  public static void require(FaceImage face) {
    if (eyeDistance(face) < LEAST_EYE_DISTANCE) {
      throw new PhotoException(
          PhotoException.Reason.LOW_QUALITY,
          "The face is too small to judge. Use a closer or larger photo.");
    }
  }

  private static double eyeDistance(FaceImage face) {
    Landmarks landmarks = face.landmarks();
    return landmarks == null ? 0.4 * face.photo().width() : landmarks.pose().scale();
  }
}
