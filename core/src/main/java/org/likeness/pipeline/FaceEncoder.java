package org.likeness.pipeline;

import java.util.List;
import org.likeness.face.FaceImage;
import org.likeness.store.Stage;

/** Turns faces into vectors. Implementations are immutable and thread-safe. */
public interface FaceEncoder extends Stage {
  /** The length of a vector. */
  int dimensions();

  /** How many of a vector's last dimensions count against a match, not for it. */
  int negativeDimensions();

  /** The Euclidean length that every vector has, without its negative dimensions. */
  default double norm() {
    return 1;
  }

  /** Whether a vector depends on a face's colours, and not on its luma alone. */
  default boolean readsColour() {
    return false;
  }

  /** The vector of each face, computed on the calling thread. A few at once may be faster. */
  float[][] encode(List<FaceImage> faces);
}
