package org.likeness.face;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.error.LikenessException;
import org.likeness.error.PhotoException;
import org.likeness.photo.Photo;

/**
 * Gets from a photo to the faces that a model encodes. Immutable and thread-safe.
 *
 * @param detector null for a model that was trained on cropped faces and takes only those
 * @param colour whether the model reads colours, which {@link #compact} must then keep
 */
public record FaceFinder(@Nullable FaceDetector detector, boolean colour) {
  /** A finder for a model that reads luma alone. */
  public FaceFinder(@Nullable FaceDetector detector) {
    this(detector, false);
  }

  /** The same face, without the pixels that the model does not read. */
  public FaceImage compact(FaceImage face) {
    return face.compact(colour);
  }

  /** Every face, the largest first. A cropped image has one. */
  public List<Face> all(Photo photo, FaceSearch search) {
    if (detector == null) {
      throw new LikenessException(
          "This model was trained on cropped faces and has no detector. Use --cropped with faces"
              + " cropped in the same way, or train on whole photos.");
    }
    return search.cropped()
        ? List.of(detector.locateCropped(photo))
        : detector.detect(photo, search.minFace());
  }

  /** As {@link #all}, ready to encode. It also works for a cropped image without a detector. */
  public List<ChosenFace> each(Photo photo, FaceSearch search) {
    if (search.cropped()) {
      return List.of(one(photo, search));
    }
    List<Face> faces = all(photo, search);
    return faces.stream()
        .map(
            face ->
                new ChosenFace(new FaceImage(photo, face.landmarks()), face.box(), faces.size()))
        .toList();
  }

  /**
   * The one face that {@code search} asks for.
   *
   * @throws PhotoException if there is no face, or it is unclear which is meant
   */
  public ChosenFace one(Photo photo, FaceSearch search) {
    if (detector == null && search.cropped()) {
      return new ChosenFace(
          FaceImage.cropped(photo), new Box(0, 0, photo.width(), photo.height()), 1);
    }
    List<Face> faces = all(photo, search);
    Face face = search.choice().choose(faces, photo);
    return new ChosenFace(new FaceImage(photo, face.landmarks()), face.box(), faces.size());
  }
}
