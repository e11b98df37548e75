package org.likeness.gallery.error;

import org.jspecify.annotations.Nullable;
import org.likeness.error.LikenessException;

/** A gallery cannot do what was asked. */
public final class GalleryException extends LikenessException {
  /** What a caller may want to tell apart. */
  public enum Reason {
    NO_SUCH_PERSON,
    /** The id is unknown, or the person has no face yet. */
    NO_SUCH_FACE,
    BAD_NAME,
    /** The gallery's templates are another model's. */
    OTHER_MODEL,
    /** The database is busy, full or out of reach. The same call may succeed later. */
    UNAVAILABLE,
    /** It is missing, damaged, no gallery, or from a newer version. */
    UNUSABLE
  }

  private final Reason reason;

  /** A failure for the given reason. */
  public GalleryException(Reason reason, String message) {
    this(reason, message, null);
  }

  /** A failure for the given reason and cause. */
  public GalleryException(Reason reason, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.reason = reason;
  }

  /** Why it failed. */
  public Reason reason() {
    return reason;
  }
}
