package org.likeness.training.detect;

import java.nio.file.Path;
import org.likeness.face.Landmarks;

/** A photo file, and the landmarks of the person that it is a photo of. Immutable. */
public record MarkedPhoto(String person, Path file, Landmarks landmarks) {
  /** How far the nose points to the viewer's right, in eye distances. */
  public double turn() {
    return landmarks.pose().inverse().apply(landmarks.nose()).x();
  }
}
