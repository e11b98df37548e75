package org.likeness.server.request;

import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import org.likeness.photo.EncodedPhoto;
import org.likeness.photo.Photo;
import org.likeness.server.load.Allowance;
import org.likeness.server.reply.Problem;
import org.likeness.server.reply.Refusal;
import tools.jackson.databind.JsonNode;

/** One request, whole and in memory, as a route sees it. For one thread. */
public final class Request {
  private final Target target;
  private final Body body;
  private final Allowance.Lease memory;
  private final boolean multipart;
  private final Form form;
  private final Parameters parameters;

  /**
   * Parses what arrived.
   *
   * @param memory pays for all that is parsed and decoded
   */
  public Request(Target target, String contentType, Body body, Allowance.Lease memory) {
    this.target = target;
    this.body = body;
    this.memory = memory;
    memory.grow(2 * body.size());
    multipart = body.size() > 0 && contentType.toLowerCase(Locale.ROOT).startsWith("multipart/");
    form = multipart ? Form.parse(contentType, body) : Form.EMPTY;
    parameters = new Parameters(target.query(), form.texts());
  }

  /** The address as it was sent. */
  public Target target() {
    return target;
  }

  /** A variable segment of the path, decoded. */
  public String path(String name) {
    return Objects.requireNonNull(target.segments().get(name));
  }

  /** The path's segment {@code image_id}. */
  public UUID imageId() {
    return imageId(path("image_id"));
  }

  /** An id in its usual form. Java's parser alone would also take {@code 1-2-3-4-5}. */
  public static UUID imageId(String text) {
    if (!text.matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}")) {
      throw Problem.INVALID_VALUE.because("An image_id must be a UUID.");
    }
    return UUID.fromString(text);
  }

  /** The query's and the form's values. */
  public Parameters parameters() {
    return parameters;
  }

  /** Whether the body says anything. Some clients send {@code {}} or {@code null} for nothing. */
  public boolean hasContent() {
    return body.size() > "null".length();
  }

  /** Pays for memory that the route is about to take, or refuses the request. */
  public void reserve(long bytes) {
    memory.grow(bytes);
  }

  /** Parses the body. A missing one is a missing node. */
  public JsonNode json() {
    memory.grow(JsonBody.treeMemory(body));
    return JsonBody.tree(body);
  }

  /** A field of a JSON object that must be text. A number is taken as its digits. */
  public static String text(JsonNode json, String field) {
    JsonNode value = json.path(field);
    if (!(value.isString() || value.isIntegralNumber()) || value.asString().isEmpty()) {
      throw emptyField(field);
    }
    return value.asString();
  }

  /** Error 5. */
  public static Refusal emptyField(String field) {
    return Problem.EMPTY_FIELD.because("The field " + field + " is missing or empty.");
  }

  /**
   * Decodes the photo in a multipart part, or in a base64 field of that name, once its header has
   * shown that there is memory for it.
   *
   * @param colour whether its colours will be asked for
   */
  public Photo photo(String name, boolean colour) {
    boolean json = body.size() > 0 && !multipart;
    byte[] bytes = json ? JsonBody.base64(body, name) : form.parts().get(name);
    if (bytes == null) {
      throw Problem.MISSING_PART.because("Missing part: " + name);
    }
    if (json && bytes.length == 0) {
      throw emptyField(name);
    }
    EncodedPhoto photo = EncodedPhoto.of(bytes);
    memory.grow(photo.memory(colour));
    return photo.decode();
  }
}
