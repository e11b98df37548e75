package org.likeness.training.detect;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.likeness.detect.Candidate;
import org.likeness.detect.Octaves;
import org.likeness.face.Landmarks;
import org.likeness.image.Point;

/**
 * A training image. Immutable.
 *
 * @param face the landmarks of the face that it was made around, or null if it has no face
 */
record Scene(Octaves image, @Nullable Landmarks face) {
  /** The landmarks of a scene that has a face. */
  Landmarks truth() {
    return Objects.requireNonNull(face);
  }

  /**
   * Whether a place surely holds no face. Beside a person there may be bystanders, so only their
   * own head and chest count: there, all is clutter that is not their face at about its size.
   */
  boolean isClutter(Candidate place) {
    if (face == null) {
      return true;
    }
    Point onPerson = face.pose().inverse().apply(place.center());
    return onPerson.y() > -1.5
        && Math.abs(onPerson.x()) < (onPerson.y() > 2.2 ? 1.4 : 1)
        && !Candidate.of(face).near(place, 0.7, 1.7);
  }
}
