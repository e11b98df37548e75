package org.likeness.face;

import org.likeness.image.GrayImage;
import org.likeness.image.Plane;
import org.likeness.image.Resampling;
import org.likeness.image.Similarity;

/**
 * How much a face shows, measured at one size so that enlarging a photo changes nothing. Immutable.
 *
 * @param contrast the mean change in grey level over a fifth of the eye distance
 * @param sharpness the strength of fine detail over that of detail three times as coarse
 */
record FaceDetail(double contrast, double sharpness) {
  /** The face from brows to lips, with the eyes 16 pixels apart. */
  private static final int SIDE = 30;

  private static final Similarity TO_FACE = new Similarity(1 / 16.0, 0, -15 / 16.0, -0.4);
  private static final int COARSE = 3;

  static FaceDetail of(FaceImage original) {
    // Spares decoding the whole of a large photo.
    FaceImage face = original.photo().isLazy() ? original.compact() : original;
    GrayImage gray = face.photo().gray();
    Landmarks landmarks = face.landmarks();
    Plane patch =
        landmarks == null
            ? Resampling.resize(gray, SIDE, SIDE)
            : Resampling.warp(gray, TO_FACE.then(landmarks.pose()), SIDE, SIDE);
    float[] values = patch.values();
    double change = 0;
    double fine = 0;
    double coarse = 0;
    for (int y = COARSE; y < SIDE - COARSE; y++) {
      for (int at = y * SIDE + COARSE; at < (y + 1) * SIDE - COARSE; at++) {
        change += Math.abs(values[at + COARSE] - values[at]);
        change += Math.abs(values[at + COARSE * SIDE] - values[at]);
        fine += bend(values, at, 1) + bend(values, at, SIDE);
        coarse += bend(values, at, COARSE) + bend(values, at, COARSE * SIDE);
      }
    }
    int count = 2 * (SIDE - 2 * COARSE) * (SIDE - 2 * COARSE);
    return new FaceDetail(change / count, coarse > 0 ? Math.sqrt(fine / coarse) : 0);
  }

  /** The squared second difference. */
  private static float bend(float[] values, int at, int step) {
    float bend = values[at - step] - 2 * values[at] + values[at + step];
    return bend * bend;
  }
}
