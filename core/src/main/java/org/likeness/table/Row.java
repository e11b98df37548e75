package org.likeness.table;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.likeness.error.LikenessException;

/**
 * One row of a {@link Table}. A cell that is missing or makes no sense is refused with a {@link
 * LikenessException} that names the file and the line. Immutable.
 */
public record Row(Path file, long line, List<String> columns, List<String> cells) {
  /** A cell without the spaces around it, unless it is empty or there is no such column. */
  public Optional<String> optional(String column) {
    int index = columns.indexOf(column);
    if (index < 0 || index >= cells.size() || cells.get(index).isEmpty()) {
      return Optional.empty();
    }
    String cell = cells.get(index);
    if (cell.indexOf('\ufffd') >= 0) {
      throw error("it is not UTF-8 text. Save the file as \"CSV UTF-8\".");
    }
    return Optional.of(TableWriter.unguarded(cell));
  }

  /** A cell that must not be empty. */
  public String text(String column) {
    return optional(column).orElseThrow(() -> error("column " + column + " is empty."));
  }

  /** A cell that holds a path, absolute or relative to the table's folder. */
  public Path path(String column) {
    String text = text(column);
    try {
      Path path = file.resolveSibling(text);
      // A list made on Windows.
      return text.contains("\\") && !Files.exists(path)
          ? file.resolveSibling(text.replace('\\', '/'))
          : path;
    } catch (InvalidPathException _) {
      throw error("column " + column + " holds no path.");
    }
  }

  /** A cell that holds a finite number, with a decimal point or a decimal comma. */
  public double number(String column) {
    String text = text(column);
    try {
      double value = Double.parseDouble(text.replace(',', '.').replace('−', '-'));
      if (Double.isFinite(value)) {
        return value;
      }
      throw error("column " + column + " holds " + text + ", which is not finite.");
    } catch (NumberFormatException _) {
      throw error("column " + column + " holds \"" + text + "\", which is no number.");
    }
  }

  /** An exception to throw about this row. */
  public LikenessException error(String problem) {
    return new LikenessException(file + ", line " + line + ": " + problem);
  }

  /** Strips white space, and the invisible characters that pasting leaves behind. */
  static String trim(String cell) {
    int from = 0;
    int to = cell.length();
    while (from < to && isBlank(cell.charAt(from))) {
      from++;
    }
    while (from < to && isBlank(cell.charAt(to - 1))) {
      to--;
    }
    return cell.substring(from, to);
  }

  private static boolean isBlank(char c) {
    return c <= ' ' || Character.isSpaceChar(c) || c == '\u200b' || c == '\ufeff';
  }
}
