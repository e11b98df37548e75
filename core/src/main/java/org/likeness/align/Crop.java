package org.likeness.align;

import org.likeness.face.FaceImage;
import org.likeness.face.Landmarks;
import org.likeness.image.GrayImage;
import org.likeness.image.Plane;
import org.likeness.image.Point;
import org.likeness.image.Resampling;
import org.likeness.image.Similarity;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/**
 * A fixed view of a face. A face without landmarks is stretched to the size instead. Immutable and
 * thread-safe.
 *
 * @param eyeDistance the distance between the eyes of a frontal face, in the crop's pixels
 * @param center the point of {@link Landmarks#MEAN} that lies in the middle of the crop
 */
public record Crop(int width, int height, double eyeDistance, Point center, Anchor anchor) {
  /** The view of one face. */
  public Plane of(FaceImage face) {
    Landmarks landmarks = face.landmarks();
    GrayImage gray = face.photo().gray();
    return landmarks == null
        ? Resampling.resize(gray, width, height)
        : Resampling.warp(gray, toPhoto(landmarks), width, height);
  }

  /** The transform from the crop's pixels to the photo's. */
  public Similarity toPhoto(Landmarks landmarks) {
    Similarity toMean =
        new Similarity(1 / eyeDistance, 0, 0, 0)
            .taking(new Point(width / 2.0, height / 2.0), center);
    return toMean.then(landmarks.pose().taking(anchor.in(Landmarks.MEAN), anchor.in(landmarks)));
  }

  /** The view of the face's other side. A view that is centred on the face is its own. */
  public Crop opposite() {
    return new Crop(
        width,
        height,
        eyeDistance,
        center.x() == 0 ? center : new Point(-center.x(), center.y()),
        anchor.mirrored());
  }

  /** Writes the view. */
  public void write(ModelOutput out) {
    out.integer(width);
    out.integer(height);
    out.real(eyeDistance);
    out.real(center.x());
    out.real(center.y());
    out.text(anchor.name());
  }

  /** Reads what {@link #write} wrote. */
  public static Crop read(ModelInput in) {
    return new Crop(
        in.integer(),
        in.integer(),
        in.real(),
        new Point(in.real(), in.real()),
        Anchor.valueOf(in.text()));
  }
}
