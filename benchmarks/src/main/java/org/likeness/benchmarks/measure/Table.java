package org.likeness.benchmarks.measure;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Markdown table. Measurements get three significant digits. Not thread-safe. */
public final class Table {
  /** A cell for a peer or an interface that does not exist. */
  public static final String NONE = "none";

  /** A cell for what exists, but is left out of this run. */
  public static final String NOT_TIMED = "not timed";

  private static final MathContext DIGITS = new MathContext(3);

  private final int columns;
  private final StringBuilder text = new StringBuilder();

  /** A table without rows. */
  public Table(String... headings) {
    columns = headings.length;
    row((Object[]) headings);
    text.append("|---".repeat(columns)).append("|\n");
  }

  /** Adds a row, with a cell for each heading. */
  public void row(Object... cells) {
    if (cells.length != columns) {
      throw new IllegalArgumentException(cells.length + " cells for " + columns + " columns");
    }
    text.append(Stream.of(cells).map(Table::cell).collect(Collectors.joining(" | ", "| ", " |\n")));
  }

  /** A share, in whole percent. */
  public static String percent(double share) {
    return Math.round(100 * share) + "%";
  }

  /** A value as a cell shows it. */
  public static String cell(Object value) {
    return switch (value) {
      case Double real -> {
        BigDecimal rounded = BigDecimal.valueOf(real).round(DIGITS);
        int decimals = rounded.scale() + DIGITS.getPrecision() - rounded.precision();
        yield String.format(Locale.ROOT, "%,." + Math.max(decimals, 0) + "f", real);
      }
      case Number whole -> String.format(Locale.ROOT, "%,d", whole.longValue());
      default -> value.toString();
    };
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
