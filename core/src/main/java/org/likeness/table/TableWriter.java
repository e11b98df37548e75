package org.likeness.table;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes CSV. Text that a spreadsheet would run as a formula gets an apostrophe before it, which
 * {@link Table} takes off again. Numbers stay as they are. Not thread-safe.
 */
public final class TableWriter {
  private static final String FORMULA_STARTS = "=+-@\t\r";

  /** Where the separator is a semicolon, a spreadsheet would start a new cell after one. */
  private static final QuoteStrategy OTHER_SEPARATORS =
      new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int field, String value) {
          return value.indexOf(';') >= 0 || value.indexOf('\t') >= 0;
        }
      };

  private final CsvWriter csv;

  /** Writes the header. The caller flushes and closes {@code out}. */
  public TableWriter(Writer out, List<String> columns) {
    csv =
        CsvWriter.builder()
            .lineDelimiter(LineDelimiter.LF)
            .quoteStrategy(OTHER_SEPARATORS)
            .bufferSize(0)
            .build(out);
    row(columns);
  }

  /** Writes one row. Null is an empty cell. */
  public void row(List<? extends @Nullable Object> cells) {
    List<String> texts = new ArrayList<>();
    for (Object cell : cells) {
      String text = Objects.toString(cell, "");
      texts.add(!(cell instanceof Number) && needsGuard(text) ? "'" + text : text);
    }
    csv.writeRecord(texts);
  }

  static String unguarded(String cell) {
    return cell.startsWith("'") && needsGuard(cell) ? cell.substring(1) : cell;
  }

  private static boolean needsGuard(String text) {
    int at = 0;
    while (at < text.length() && (text.charAt(at) == '\'' || text.charAt(at) == ' ')) {
      at++;
    }
    return at < text.length() && FORMULA_STARTS.indexOf(text.charAt(at)) >= 0;
  }
}
