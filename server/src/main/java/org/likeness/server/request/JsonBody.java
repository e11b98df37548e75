package org.likeness.server.request;

import org.likeness.server.reply.Problem;
import tools.jackson.core.Base64Variant;
import tools.jackson.core.Base64Variants;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads a body as JSON. The parser's messages quote their input, so none is passed on. */
final class JsonBody {
  private static final int MAX_VALUES = 1_000_000;

  /** What a value of two or three bytes, such as {@code {}}, can take in a tree. */
  private static final int BYTES_A_VALUE = 64;

  private static final JsonMapper MAPPER =
      new JsonMapper(
          JsonFactory.builder()
              .streamReadConstraints(
                  StreamReadConstraints.builder()
                      .maxTokenCount(MAX_VALUES)
                      .maxStringLength(100_000)
                      .build())
              .build());
  private static final Base64Variant BASE64 = Base64Variants.MIME.withPaddingAllowed();

  private JsonBody() {}

  /** The most memory that {@link #tree} takes. */
  static long treeMemory(Body body) {
    return 2 * body.size() + BYTES_A_VALUE * Math.min(body.size() / 2, MAX_VALUES);
  }

  static JsonNode tree(Body body) {
    try {
      return MAPPER.readTree(body.stream());
    } catch (StreamConstraintsException _) {
      throw Problem.TOO_LARGE.because(
          "The JSON has over a million values, or one that is too long or too deeply nested.");
    } catch (JacksonException _) {
      throw Problem.MALFORMED.because("The body is not valid JSON.");
    }
  }

  /** Decodes one field as it is read, without a string in between. Empty if there is none. */
  static byte[] base64(Body body, String field) {
    try (JsonParser parser = MAPPER.createParser(body.stream())) {
      if (parser.nextToken() == JsonToken.START_OBJECT) {
        for (String name; (name = parser.nextName()) != null; parser.skipChildren()) {
          if (parser.nextToken() != JsonToken.VALUE_NULL && name.equals(field)) {
            return decode(parser, field);
          }
        }
      }
      return new byte[0];
    } catch (JacksonException _) {
      throw Problem.MALFORMED.because(
          "The body is not valid JSON. Send the photo as the multipart part \""
              + field
              + "\", or in JSON as base64 under that name.");
    }
  }

  private static byte[] decode(JsonParser parser, String field) {
    try {
      return parser.getBinaryValue(BASE64);
    } catch (JacksonException _) {
      throw Problem.BAD_FILE.because(
          field + " must be the photo's bytes in base64: no path, no URL, no \"data:\" before it.");
    }
  }
}
