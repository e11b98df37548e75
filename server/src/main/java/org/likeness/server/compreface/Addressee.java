package org.likeness.server.compreface;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.likeness.server.reply.Problem;
import org.likeness.server.reply.Refusal;
import org.likeness.server.request.Request;

/**
 * Whom a request is about. CompreFace's clients put names into addresses unencoded, so that
 * "R&amp;D" arrives as "R", and "#12" as the address that erases everybody. Where that shows, it is
 * refused.
 */
final class Addressee {
  private Addressee() {}

  /** The name in the path. A query after it would be the rest of a name with a question mark. */
  static String inPath(Request request) {
    if (request.target().query() != null) {
      throw cutShort();
    }
    return request.path("subject");
  }

  /** Refuses a query with a piece that has no value, which is the rest of a name after "&amp;". */
  static void requireWholeInQuery(Request request) {
    String query = Objects.requireNonNullElse(request.target().query(), "");
    if (Stream.of(query.split("&", -1))
        .anyMatch(piece -> !piece.isEmpty() && !piece.contains("="))) {
      throw cutShort();
    }
  }

  /** The subject in the query, or nothing where everybody is meant. */
  static Optional<String> ofDeletion(Request request) {
    requireWholeInQuery(request);
    Optional<String> subject = request.parameters().text("subject");
    if (subject.isEmpty()) {
      requireEverybody(request);
    } else if (request.parameters().names().size() > 1) {
      throw cutShort();
    }
    return subject;
  }

  /** Refuses to empty the gallery for a request that seems to mean somebody in particular. */
  static void requireEverybody(Request request) {
    if (request.target().path().endsWith("/")
        || !request.parameters().names().isEmpty()
        || request.hasContent()) {
      throw Problem.INVALID_VALUE.because(
          "Nothing was deleted. To delete everybody, send no final slash, parameter or body. For"
              + " one subject, percent-encode its name: DELETE /api/v1/recognition/subjects/NAME.");
    }
  }

  private static Refusal cutShort() {
    return Problem.INVALID_VALUE.because(
        "The subject's name seems cut short at ? or &. Percent-encode it, as %3F or %26.");
  }
}
