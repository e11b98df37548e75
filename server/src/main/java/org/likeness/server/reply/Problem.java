package org.likeness.server.reply;

/** The kinds of error, with CompreFace's status and code. Code 0 is for those that it lacks. */
public enum Problem {
  EMPTY_FIELD(400, 5),
  MISSING_KEY(400, 20),
  BAD_FILE(400, 21),
  INVALID_VALUE(400, 26),
  NO_FACE(400, 28),
  SEVERAL_FACES(400, 31),
  MISSING_PARAMETER(400, 33),
  MISSING_PART(400, 34),
  SUBJECT_EXISTS(400, 43),
  UNKNOWN_KEY(404, 10),
  NO_SUCH_SUBJECT(404, 42),
  NO_SUCH_IMAGE(404, 44),
  MALFORMED(400, 0),
  FORBIDDEN(403, 0),
  NO_SUCH_ROUTE(404, 0),
  TOO_SLOW(408, 0),
  TOO_LARGE(413, 0),
  FAULT(500, 0),
  UNAVAILABLE(503, 0);

  private final int status;
  private final int code;

  Problem(int status, int code) {
    this.status = status;
    this.code = code;
  }

  /** An exception that ends the request with this error. */
  public Refusal because(String message) {
    return new Refusal(this, message);
  }

  Reply reply(String message) {
    return Reply.error(status, code, message);
  }
}
