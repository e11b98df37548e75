package org.likeness.evaluation.protocol;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.likeness.error.LikenessException;

/** Reads the headerless lists that come with face sets. Thread-safe. */
public final class TextLines {
  private TextLines() {}

  /** Each line of a UTF-8 file, stripped. Line n is at index n − 1. */
  public static List<String> read(Path file) {
    try {
      String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
      return text.replace("\ufeff", "").lines().map(String::strip).toList();
    } catch (IOException e) {
      throw LikenessException.cannot("read", file, e);
    }
  }

  /** The words of each line that has any. */
  public static List<List<String>> words(Path file) {
    return read(file).stream()
        .filter(line -> !line.isEmpty())
        .map(line -> List.of(line.split("\\s+", -1)))
        .toList();
  }
}
