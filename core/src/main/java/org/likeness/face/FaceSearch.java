package org.likeness.face;

import org.likeness.error.LikenessException;

/**
 * How to get from a photo to its face. Immutable.
 *
 * @param cropped whether each image is already one cropped face
 * @param choice which face to use where the photo has several
 * @param minFace the smallest face to look for, in pixels, or 0 to go by the photo's size
 */
public record FaceSearch(boolean cropped, FaceChoice choice, int minFace) {
  /** Whole photos, and the dominant face in each. */
  public static final FaceSearch DEFAULT = new FaceSearch(false, FaceChoice.DOMINANT, 0);

  /** Images that are one cropped face each. */
  public static final FaceSearch CROPPED = new FaceSearch(true, FaceChoice.DOMINANT, 0);

  /** Checks the smallest face. */
  public FaceSearch {
    if (minFace < 0) {
      throw new LikenessException("The smallest face cannot be " + minFace + " pixels.");
    }
  }

  /** Whole photos, and this face in each. */
  public static FaceSearch of(FaceChoice choice) {
    return new FaceSearch(false, choice, 0);
  }
}
