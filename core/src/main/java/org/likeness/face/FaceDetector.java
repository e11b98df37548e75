package org.likeness.face;

import java.util.List;
import org.likeness.photo.Photo;
import org.likeness.store.Stage;

/** Finds faces and their landmarks. Implementations are immutable and thread-safe. */
public interface FaceDetector extends Stage {
  /**
   * Every face in the photo, the largest first.
   *
   * @param minFace the smallest face to look for, in pixels, or 0 to go by the photo's size
   */
  List<Face> detect(Photo photo, int minFace);

  /**
   * The face in an image that is known to be one cropped face.
   *
   * @throws org.likeness.error.PhotoException from a detector that sees none, and will not guess
   */
  Face locateCropped(Photo photo);
}
