package org.likeness.model;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;

/** The bytes of the embedded model. Applications call {@code FaceModel.embedded()} instead. */
public final class EmbeddedModel {
  private EmbeddedModel() {}

  /** The model file's content. */
  public static byte[] bytes() throws IOException {
    try (InputStream in = EmbeddedModel.class.getResourceAsStream("embedded.model")) {
      if (in == null) {
        throw new NoSuchFileException("embedded.model is missing from the likeness-model jar");
      }
      return in.readAllBytes();
    }
  }
}
