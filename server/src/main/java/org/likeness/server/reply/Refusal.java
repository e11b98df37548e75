package org.likeness.server.reply;

import org.likeness.error.LikenessException;
import org.likeness.error.PhotoException;
import org.likeness.gallery.error.GalleryException;

/** Ends a request with an error that the client can act on. */
public final class Refusal extends RuntimeException {
  private static final System.Logger LOG = System.getLogger("org.likeness.server");

  private final Problem problem;

  Refusal(Problem problem, String message) {
    super(message, null, false, false);
    this.problem = problem;
  }

  /** The server is at one of its limits. */
  public static Refusal busy() {
    return Problem.UNAVAILABLE.because("The server is busy. Try again in a moment.");
  }

  /** What to tell the client of any failure. Only a fault of the server's own is logged. */
  public static Refusal of(Throwable failure) {
    String message = String.valueOf(failure.getMessage());
    return switch (failure) {
      case Refusal refusal -> refusal;
      case PhotoException photo -> of(photo.reason(), message);
      case GalleryException gallery -> of(gallery.reason(), message);
      case LikenessException _ -> Problem.INVALID_VALUE.because(message);
      case OutOfMemoryError _ -> {
        LOG.log(System.Logger.Level.WARNING, "Out of memory. Raise -Xmx in JAVA_OPTS.");
        yield busy();
      }
      default -> {
        LOG.log(System.Logger.Level.ERROR, "A request failed.", failure);
        yield Problem.FAULT.because("The server failed. Its log has the cause.");
      }
    };
  }

  // The library's own words for the first two advise options of the command line.
  private static Refusal of(PhotoException.Reason reason, String message) {
    return switch (reason) {
      case NO_FACE -> noFace();
      case SEVERAL_FACES -> severalFaces();
      case LOW_QUALITY, UNREADABLE -> Problem.NO_FACE.because(message);
      case UNSUPPORTED_FORMAT -> Problem.BAD_FILE.because(message);
      case TOO_LARGE -> Problem.TOO_LARGE.because(message);
    };
  }

  private static Refusal of(GalleryException.Reason reason, String message) {
    return switch (reason) {
      case NO_SUCH_PERSON -> Problem.NO_SUCH_SUBJECT.because(message);
      case NO_SUCH_FACE -> Problem.NO_SUCH_IMAGE.because(message);
      case BAD_NAME -> Problem.INVALID_VALUE.because(message);
      case UNAVAILABLE, OTHER_MODEL, UNUSABLE -> Problem.UNAVAILABLE.because(message);
    };
  }

  /** Error 28. Some clients compare its message, so that is CompreFace's to the letter. */
  public static Refusal noFace() {
    return Problem.NO_FACE.because("No face is found in the given image");
  }

  /** Error 31. */
  public static Refusal severalFaces() {
    return Problem.SEVERAL_FACES.because(
        "The photo has more than one face. Crop it to the one that is meant.");
  }

  /** The answer to send. */
  public Reply reply() {
    return problem.reply(String.valueOf(getMessage()));
  }
}
