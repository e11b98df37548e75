package org.likeness.error;

import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One photo cannot be used. A batch reports it and goes on. */
public final class PhotoException extends LikenessException {
  /** Why a photo was refused. */
  public enum Reason {
    NO_FACE,
    SEVERAL_FACES,
    LOW_QUALITY,
    UNREADABLE,
    UNSUPPORTED_FORMAT,
    TOO_LARGE;

    /** The name used in JSON and CSV output, such as {@code no-face}. */
    public String code() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  private final Reason reason;

  /** A refusal for the given reason. */
  public PhotoException(Reason reason, String message) {
    this(reason, message, null);
  }

  /** A refusal for the given reason and cause. */
  public PhotoException(Reason reason, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.reason = reason;
  }

  /** Why the photo was refused. */
  public Reason reason() {
    return reason;
  }

  /** This refusal with a message that names the file, if it does not yet. */
  public PhotoException about(Path photo) {
    String message = String.valueOf(getMessage());
    return message.contains(photo + ": ")
        ? this
        : new PhotoException(reason, photo + ": " + message, this);
  }
}
