package org.likeness.evaluation.protocol;

import java.nio.file.Path;
import java.util.Locale;
import org.likeness.error.PhotoException;
import org.likeness.face.FaceFinder;
import org.likeness.face.FaceImage;
import org.likeness.face.FaceSearch;
import org.likeness.photo.Photo;

/** How a protocol gets from a photo to its face. Implementations are immutable. */
public sealed interface Framing {
  /**
   * The face in a photo.
   *
   * @param finder that of the model under test
   * @throws PhotoException if the face is missed
   */
  FaceImage face(Path file, Photo photo, FaceFinder finder);

  /** Whether a recipe needs a detector. */
  default boolean detects() {
    return false;
  }

  /** The framing in words. */
  String description();

  /** The whole photo is a cropped face, or a detector finds the face in it. */
  record Found(FaceSearch search) implements Framing {
    @Override
    public FaceImage face(Path file, Photo photo, FaceFinder finder) {
      return finder.one(photo, search).image();
    }

    @Override
    public boolean detects() {
      return !search.cropped();
    }

    @Override
    public String description() {
      return search.cropped()
          ? "Each image is one cropped face."
          : "Found and aligned by the detector, taking the %s face."
              .formatted(search.choice().name().toLowerCase(Locale.ROOT));
    }
  }

  /** The same window of every photo is a cropped face. */
  record Window(int left, int top, int width, int height) implements Framing {
    @Override
    public FaceImage face(Path file, Photo photo, FaceFinder finder) {
      if (photo.width() < left + width || photo.height() < top + height) {
        throw new PhotoException(
            PhotoException.Reason.UNREADABLE, "It is smaller than the protocol's fixed crop.");
      }
      Photo crop = Photo.of(photo.gray().window(left, top, width, height, 1));
      return finder.one(crop, FaceSearch.CROPPED).image();
    }

    @Override
    public String description() {
      return "A fixed crop: rows %d to %d, columns %d to %d."
          .formatted(top, top + height - 1, left, left + width - 1);
    }
  }

  /** A file says where each face is. */
  record Marked(LandmarkFile landmarks) implements Framing {
    @Override
    public FaceImage face(Path file, Photo photo, FaceFinder finder) {
      return new FaceImage(photo, landmarks.find(file).orElseThrow());
    }

    @Override
    public String description() {
      return "Aligned by the points in " + landmarks.file().getFileName() + ".";
    }
  }
}
