package org.likeness.spark;

import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.likeness.error.LikenessException;

/** Checks of the tables that users bring. */
final class Tables {
  private Tables() {}

  /** Whether a table has a column, in any letter case. */
  static boolean has(Dataset<Row> table, String column) {
    return Arrays.stream(table.columns()).anyMatch(column::equalsIgnoreCase);
  }

  static void require(Dataset<Row> table, String advice, String... columns) {
    for (String column : columns) {
      if (!has(table, column)) {
        throw new LikenessException(
            "The table has no column \"%s\", only %s. %s"
                .formatted(column, List.of(table.columns()), advice));
      }
    }
  }

  /** As many partitions as keep each under {@code most} rows and give each core the same number. */
  static int partitions(long rows, int most, int cores) {
    return Math.toIntExact(Math.max(1, Math.ceilDiv(rows, (long) most * cores)) * cores);
  }
}
