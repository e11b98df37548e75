package org.likeness.server.access;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.UUID;
import org.likeness.error.LikenessException;

/** The secret that a client sends as {@code x-api-key}. Immutable and thread-safe. */
public final class ApiKey {
  /** The shortest key that may face a network. */
  private static final int STRONG = 16;

  private final String text;

  private ApiKey(String text) {
    this.text = text;
  }

  /** A key of the user's choice. Spaces and line ends around it are dropped. */
  public static ApiKey of(String text) {
    if (!text.strip().matches("[!-~]{1,512}")) {
      throw new LikenessException(
          "An API key must be 1 to 512 ASCII letters, digits or signs, without spaces.");
    }
    return new ApiKey(text.strip());
  }

  /** A new key with 122 random bits. It is a UUID, since CompreFace's clients expect one. */
  public static ApiKey random() {
    return new ApiKey(UUID.randomUUID().toString());
  }

  /**
   * The key in this file. If there is no such file, one is written that only its owner can read.
   *
   * @throws LikenessException if other users can read or change the file
   */
  public static ApiKey keptIn(Path file) {
    String text = KeyFile.readOrCreate(file, random().text);
    try {
      return of(text);
    } catch (LikenessException e) {
      throw new LikenessException(
          file + " holds no key. " + e.getMessage() + " Delete the file to get a new one.", e);
    }
  }

  /** Whether a client sent this key. The time taken depends only on the length of what it sent. */
  public boolean matches(String sent) {
    return MessageDigest.isEqual(
        sent.getBytes(StandardCharsets.UTF_8), text.getBytes(StandardCharsets.UTF_8));
  }

  /** Whether it is short enough to be guessed over a network. */
  public boolean isWeak() {
    return text.length() < STRONG;
  }

  /** The secret itself. {@link #toString} does not show it. */
  public String reveal() {
    return text;
  }

  @Override
  public String toString() {
    return "ApiKey[hidden]";
  }
}
