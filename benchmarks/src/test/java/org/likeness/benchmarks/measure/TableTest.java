package org.likeness.benchmarks.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableTest {
  @Test
  void isMarkdown() {
    Table table = new Table("Faces", "ms", "Share", "Peer");
    table.row(100_000, 1.0, Table.percent(0.847), Table.NONE);

    assertThat(table)
        .hasToString(
            """
            | Faces | ms | Share | Peer |
            |---|---|---|---|
            | 100,000 | 1.00 | 85% | none |
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {
        "0.012345 0.0123",
        "1.996 2.00",
        "9.996 10.0",
        "32.84 32.8",
        "100 100",
        "1751.4 1,751"
      })
  void showsThreeDigitsOrTheWholeNumber(double value, String shown) {
    assertThat(Table.cell(value)).isEqualTo(shown);
  }

  @Test
  void refusesARowOfAnotherLength() {
    assertThatThrownBy(() -> new Table("A", "B").row(1)).hasMessageContaining("2 columns");
  }
}
