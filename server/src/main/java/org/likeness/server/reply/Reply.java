package org.likeness.server.reply;

import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** An answer, ready to send. Immutable, as long as nobody writes to the bytes. */
public record Reply(int status, String contentType, byte[] body) {
  /** An empty JSON object to fill. */
  public static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  /** Status 200. */
  public static Reply ok(JsonNode json) {
    return of(200, json);
  }

  /** Status 201. */
  public static Reply created(JsonNode json) {
    return of(201, json);
  }

  /** Status 200, with anything but JSON. */
  public static Reply ok(String contentType, byte[] body) {
    return new Reply(200, contentType, body);
  }

  /** An error in CompreFace's form. */
  public static Reply error(int status, int code, String message) {
    return of(status, object().put("message", message).put("code", code));
  }

  /** The headers that go with the body. */
  public Map<String, String> headers() {
    return status == 503
        ? Map.of("Content-Type", contentType, "Retry-After", "1")
        : Map.of("Content-Type", contentType);
  }

  private static Reply of(int status, JsonNode json) {
    return new Reply(status, "application/json", JsonMapper.shared().writeValueAsBytes(json));
  }
}
