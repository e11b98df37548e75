package org.likeness.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import org.likeness.error.LikenessException;

/**
 * A CSV file with a header. Immutable.
 *
 * <p>The header is the first line that names the wanted columns, in any order and letter case,
 * between commas, semicolons, tabs or bars. Lines above it, empty rows and repeats of it are passed
 * over. The text is UTF-8, or what its byte-order mark says.
 *
 * @param columns the header's names, in lower case
 */
public record Table(Path file, List<String> columns, List<Row> rows) {
  /** How many lines may stand above the header. */
  private static final int PREAMBLE = 50;

  /** Copies the lists. */
  public Table {
    columns = List.copyOf(columns);
    rows = List.copyOf(rows);
  }

  /**
   * Reads a whole table.
   *
   * @param required the columns that it must have, in lower case
   * @throws LikenessException if it cannot be read, or lacks a column
   */
  public static Table read(Path file, String... required) {
    List<Row> rows = new ArrayList<>();
    return new Table(file, forEach(file, List.of(required), rows::add), rows);
  }

  /** Reads a table a row at a time, without holding it, and returns its columns. */
  public static List<String> forEach(Path file, List<String> required, Consumer<Row> action) {
    try {
      // A pipe can be read only once, and each separator takes a reading of its own.
      byte[] piped = Files.isRegularFile(file) ? null : Files.readAllBytes(file);
      for (char separator : ",;\t|".toCharArray()) {
        try (InputStream bytes =
                piped == null ? Files.newInputStream(file) : new ByteArrayInputStream(piped);
            CsvReader<CsvRecord> reader = open(bytes, separator)) {
          Iterator<CsvRecord> records = reader.iterator();
          List<String> columns = header(records, required);
          if (!columns.isEmpty()) {
            requireDistinct(file, columns, required);
            records.forEachRemaining(record -> accept(file, columns, record, action));
            return columns;
          }
        }
      }
    } catch (IOException e) {
      throw LikenessException.cannot("read", file, e);
    } catch (UncheckedIOException | CsvParseException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      throw new LikenessException("Cannot read " + file + " as CSV: " + cause.getMessage(), e);
    }
    throw new LikenessException(
        "%s has no header line with the columns it needs. It must be a CSV file that starts with: %s"
            .formatted(file, String.join(",", required)));
  }

  private static CsvReader<CsvRecord> open(InputStream bytes, char separator) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .detectBomHeader(true)
        .trimWhitespacesAroundQuotes(true)
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
        .ofCsvRecord(bytes);
  }

  private static List<String> header(Iterator<CsvRecord> records, List<String> required) {
    try {
      for (int line = 0; line < PREAMBLE && records.hasNext(); line++) {
        List<String> names = names(records.next());
        if (names.containsAll(required)) {
          return names;
        }
      }
      return List.of();
    } catch (CsvParseException _) {
      // Quotes make no sense under the wrong separator.
      return List.of();
    }
  }

  private static List<String> names(CsvRecord record) {
    return record.getFields().stream()
        .map(name -> Row.trim(name).toLowerCase(Locale.ROOT))
        .toList();
  }

  private static void requireDistinct(Path file, List<String> columns, List<String> required) {
    for (String name : required) {
      if (columns.indexOf(name) != columns.lastIndexOf(name)) {
        throw new LikenessException(file + " has two columns named " + name + ". Remove one.");
      }
    }
  }

  private static void accept(
      Path file, List<String> columns, CsvRecord record, Consumer<Row> action) {
    List<String> cells = record.getFields().stream().map(Row::trim).toList();
    int used = cells.size();
    while (used > 0 && cells.get(used - 1).isEmpty()) {
      used--;
    }
    Row row = new Row(file, record.getStartingLineNumber(), columns, cells);
    if (used > columns.size()) {
      throw row.error("it has more cells than the header. Quote a cell that holds the separator.");
    }
    boolean repeatsHeader =
        cells.getFirst().equalsIgnoreCase(columns.getFirst()) && names(record).equals(columns);
    if (used > 0 && !repeatsHeader) {
      action.accept(row);
    }
  }
}
