package org.likeness.gallery;

import java.nio.ByteBuffer;
import java.util.UUID;
import org.likeness.FaceModel;
import org.likeness.face.FaceImage;
import org.likeness.image.GrayImage;
import org.likeness.photo.Photo;
import org.likeness.store.Fingerprint;
import org.likeness.template.Template;

/**
 * A face that is ready to be stored. Immutable.
 *
 * @param photo the {@link #fingerprint} of the photo that it came from
 */
public record NewFace(UUID id, String person, long photo, Template template, HeadCrop crop) {
  /** Encodes and crops a face, under a new id. */
  public static NewFace of(String person, FaceImage face, boolean cropped, FaceModel model) {
    return new NewFace(
        UUID.randomUUID(),
        person,
        fingerprint(face.photo()),
        model.encode(face),
        HeadCrop.of(face, cropped));
  }

  /** Equal for copies of a photo, whatever their files' names and metadata. */
  public static long fingerprint(Photo photo) {
    GrayImage gray =
        photo.isLazy()
            ? photo.window(0, 0, photo.width() / 4, photo.height() / 4, 4)
            : photo.gray();
    return Fingerprint.of(ByteBuffer.wrap(gray.pixels()));
  }
}
