package org.likeness.cli.console;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.error.LikenessException;
import org.likeness.error.PhotoException;
import org.likeness.photo.PhotoFiles;
import org.likeness.table.TableWriter;
import org.likeness.work.Progress;

/**
 * Where a subcommand reports. Results go to standard output as text, JSON Lines or CSV; notes and
 * progress go to standard error. Thread-safe.
 */
public final class Console implements AutoCloseable {
  /** The exit status when anything failed. */
  public static final int FAILED = 2;

  private static final String PASSWORD = "(:/+[^:/\\s]*:)\\S*(?=@)|([?&]password=)\\S*";

  enum Format {
    TEXT,
    JSON,
    CSV
  }

  private final Format format;
  private final PrintWriter out;
  private final PrintWriter err;
  private final ProgressLine progress;
  private List<String> columns = List.of();
  private @Nullable TableWriter table;
  private int failures;
  private boolean noMatch;

  Console(Format format, PrintWriter out, PrintWriter err) {
    this.format = format;
    this.out = out;
    this.err = err;
    progress = new ProgressLine(err, Boolean.getBoolean("likeness.terminal"), this);
  }

  /**
   * Names the CSV columns of a command whose inputs may fail one by one; {@code error} and {@code
   * message} are added. Without this call the first result's fields are the columns.
   */
  public synchronized void columns(String... names) {
    columns = Stream.concat(Stream.of(names), Stream.of("error", "message")).toList();
  }

  /** Prints one result: its fields for programs, or the text, if there is any, for people. */
  public void print(Fields result, String text) {
    print(result, List.of(result), text);
  }

  /** Prints a result that takes several rows in CSV, such as a photo with its faces. */
  public synchronized void print(Fields result, List<Fields> csvRows, String text) {
    progress.erase();
    switch (format) {
      case JSON -> out.println(JsonLine.of(result));
      case CSV -> csvRows.forEach(this::printRow);
      case TEXT -> printable(text).lines().forEach(out::println);
    }
    if (out.checkError()) {
      throw new LikenessException("Cannot write to standard output: it is closed or full.");
    }
  }

  /** Reports a photo that failed. The command goes on, and will exit with 2. */
  public void failure(Path photo, PhotoException failure) {
    failure(Fields.of("photo", photo), failure.about(photo));
  }

  /** Reports an input that failed, with the fields that identify it. */
  public synchronized void failure(Fields input, PhotoException failure) {
    failures++;
    String message = String.valueOf(failure.getMessage());
    if (format == Format.TEXT) {
      note(message);
    } else {
      print(input.with("error", failure.reason().code()).with("message", message), "");
    }
  }

  /** How many inputs have failed. */
  public synchronized int failures() {
    return failures;
  }

  /** Notes how many of a batch's photos failed, if any did. */
  public synchronized void noteFailures(int photos) {
    if (failures > 0 && photos > 1) {
      note(failures + " of " + count(photos, "photo", "photos") + " could not be used.");
    }
  }

  /** Makes the exit status 1, unless something fails. */
  public synchronized void noMatch() {
    noMatch = true;
  }

  /** Tells the user something that is no result. */
  public synchronized void note(String text) {
    progress.erase();
    err.println(printable(text));
  }

  /** Sums up: as the result for people, and as a note beside JSON or CSV. */
  public void summary(String text) {
    if (format == Format.TEXT) {
      print(Fields.of("summary", text), text);
    } else {
      note(text);
    }
  }

  /** A bar on a terminal; elsewhere a line now and then. */
  public Progress progress() {
    return progress;
  }

  /** The photos under these paths, with a note on the files that were passed over. */
  public List<Path> photos(List<Path> paths) {
    PhotoFiles files = PhotoFiles.find(paths);
    skipped(files.skipped());
    if (files.photos().isEmpty()) {
      throw new LikenessException(
          "There are no photos in "
              + paths.stream().map(Path::toString).collect(Collectors.joining(", "))
              + ".");
    }
    return files.photos();
  }

  /** Notes how many files were no photos, if any. */
  public void skipped(int files) {
    if (files > 0) {
      note("Skipped " + count(files, "file that is no photo", "files that are no photos") + ".");
    }
  }

  /** "1 face" or "1,200 faces". */
  public static String count(long number, String one, String many) {
    return number == 1 ? "1 " + one : String.format(Locale.ROOT, "%,d %s", number, many);
  }

  /** The text without a database's password, or control characters that could steer a terminal. */
  public static String printable(String text) {
    // A gallery's URL in the wrong place is echoed as an unknown argument or a missing file.
    String shown = text.contains("postgres") ? text.replaceAll(PASSWORD, "$1$2...") : text;
    char[] letters = shown.replace("\r\n", "\n").toCharArray();
    for (int i = 0; i < letters.length; i++) {
      if (Character.isISOControl(letters[i]) && letters[i] != '\n' && letters[i] != '\t') {
        letters[i] = '?';
      }
    }
    return new String(letters);
  }

  synchronized int status() {
    if (format == Format.CSV && table == null && !columns.isEmpty()) {
      table = new TableWriter(out, columns);
    }
    return failures > 0 ? FAILED : noMatch ? 1 : 0;
  }

  @Override
  public synchronized void close() {
    progress.erase();
  }

  private void printRow(Fields row) {
    Map<String, @Nullable Object> cells = row.flat();
    if (table == null) {
      columns = columns.isEmpty() ? List.copyOf(cells.keySet()) : columns;
      table = new TableWriter(out, columns);
    }
    List<@Nullable Object> values = new ArrayList<>();
    columns.forEach(column -> values.add(cells.get(column)));
    table.row(values);
  }
}
