package org.likeness.server.request;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.jetty.http.MultiPart;
import org.eclipse.jetty.http.MultiPartConfig;
import org.eclipse.jetty.http.MultiPartFormData;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.util.Attributes;
import org.eclipse.jetty.util.BufferUtil;
import org.likeness.server.reply.Problem;

/** A multipart body. No part ever touches the disk. Immutable. */
record Form(Map<String, byte[]> parts) {
  static final Form EMPTY = new Form(Map.of());

  /** Longer parts are photos, and no parameters. A name of 1,000 characters fits. */
  private static final int LONGEST_TEXT = 4096;

  private static final MultiPartConfig IN_MEMORY =
      new MultiPartConfig.Builder()
          .maxParts(32)
          .maxSize(Body.MAX_BYTES)
          .maxPartSize(Body.MAX_BYTES)
          .maxMemoryPartSize(Body.MAX_BYTES)
          .build();

  static Form parse(String contentType, Body body) {
    Map<String, byte[]> parts = new HashMap<>();
    try (MultiPartFormData.Parts parsed =
        MultiPartFormData.getParts(
            Content.Source.from(body.buffers()), new Attributes.Mapped(), contentType, IN_MEMORY)) {
      for (MultiPart.Part part : parsed) {
        ByteBuffer content = Content.Source.asByteBuffer(part.createContentSource());
        parts.putIfAbsent(String.valueOf(part.getName()), BufferUtil.toArray(content));
      }
    } catch (IOException | RuntimeException _) {
      throw Problem.MALFORMED.because(
          "The body is no complete multipart/form-data, or its Content-Type lacks the boundary.");
    }
    return new Form(parts);
  }

  Map<String, String> texts() {
    return parts.entrySet().stream()
        .filter(part -> part.getValue().length <= LONGEST_TEXT)
        .collect(
            Collectors.toMap(
                Map.Entry::getKey, part -> new String(part.getValue(), StandardCharsets.UTF_8)));
  }
}
