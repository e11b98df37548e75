package org.likeness.error;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A failure that the user can act on. The message names the file or value, and what to do. */
public class LikenessException extends RuntimeException {
  /** A failure with the given message. */
  public LikenessException(String message) {
    super(message);
  }

  /** A failure with the given message and cause. */
  public LikenessException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /** A failure to {@code verb} ("read", "write") a file, with the cause in plain words. */
  public static LikenessException cannot(String verb, Path file, IOException cause) {
    String why =
        switch (cause) {
          case NoSuchFileException _ -> "no such file or folder";
          case AccessDeniedException _ -> "permission denied";
          default -> String.valueOf(cause.getMessage());
        };
    return new LikenessException("Cannot " + verb + " " + file + ": " + why + ".", cause);
  }
}
