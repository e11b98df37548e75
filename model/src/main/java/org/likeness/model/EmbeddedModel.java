package org.likeness.model;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;

/** The bytes of the embedded model. Applications call {@code FaceModel.embedded()} instead. */
public final class EmbeddedModel {
  private EmbeddedModel() {}

  /** Opens the model file. */
  public static InputStream open() throws IOException {
    InputStream bytes = EmbeddedModel.class.getResourceAsStream("embedded.model");
    if (bytes == null) {
      throw new NoSuchFileException("embedded.model is missing from the likeness-model jar");
    }
    return bytes;
  }
}
