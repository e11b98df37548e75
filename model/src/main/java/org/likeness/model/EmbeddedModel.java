package org.likeness.model;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.NoSuchFileException;

/** The bytes of the embedded model. Applications call {@code FaceModel.embedded()} instead. */
public final class EmbeddedModel {
  private EmbeddedModel() {}

  /** The model file's content. */
  public static byte[] bytes() throws IOException {
    URL resource = EmbeddedModel.class.getResource("embedded.model");
    if (resource == null) {
      throw new NoSuchFileException("embedded.model is missing from the likeness-model jar");
    }
    URLConnection connection = resource.openConnection();
    try (InputStream in = connection.getInputStream()) {
      if (connection.getContentLength() < 0) {
        return in.readAllBytes();
      }
      // One array of the known length spares gathering pieces and copying them.
      byte[] bytes = new byte[connection.getContentLength()];
      in.readNBytes(bytes, 0, bytes.length);
      return bytes;
    }
  }
}
