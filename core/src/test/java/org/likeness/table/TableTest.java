package org.likeness.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
  @TempDir Path dir;

  private Table read(String text) throws IOException {
    return Table.read(Files.writeString(dir.resolve("t.csv"), text), "a", "b");
  }

  private static List<String> cells(Table table) {
    return table.rows().stream().map(row -> row.text("a") + "/" + row.text("b")).toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a,b\nZoë,\"x, y\"\n1,2\n",
        "\ufeffA;B\r\nZoë;x, y\r\n1;2",
        "Pairs, as of May\n\nb\ta\tnote\nx, y\tZoë\thi\n\t\t\n2\t1\n",
        "sep=;\n\"a\";\"b\"\n\"Zoë\";\"x, y\"\n\"a\";\"b\"\n1;2;;\n",
        " a , b \r Zoë\u00a0, \"x, y\" \r1,2\r"
      })
  void everyWayToSaveItReadsTheSame(String text) throws IOException {
    assertThat(cells(read(text))).containsExactly("Zoë/x, y", "1/2");
  }

  @Test
  void excelsUnicodeTextIsRead() throws IOException {
    Path file =
        Files.writeString(dir.resolve("t"), "\ufeffa\tb\nZoë\t李", StandardCharsets.UTF_16LE);
    assertThat(cells(Table.read(file, "a", "b"))).containsExactly("Zoë/李");
  }

  @Test
  void whatIsUnclearIsRefusedWithItsLine() throws IOException {
    assertThatThrownBy(() -> read("x.jpg,y.jpg\n")).hasMessageContaining("no header line");
    assertThatThrownBy(() -> read("a,b,a\n")).hasMessageContaining("two columns named a");
    assertThatThrownBy(() -> read("a,b\n1,2\nx, y,3\n"))
        .hasMessageContaining("line 3: it has more");
    assertThatThrownBy(() -> cells(read("a,b\n1\n"))).hasMessageContaining("line 2: column b");
    Path latin = Files.writeString(dir.resolve("t"), "a,b\nZoë,2", StandardCharsets.ISO_8859_1);
    assertThatThrownBy(() -> cells(Table.read(latin, "a", "b"))).hasMessageContaining("UTF-8");
  }

  @Test
  void pathsAreRelativeToTheFile() throws IOException {
    Row row = read("a;b;c\nphotos\\1.jpg;/2.jpg;-0,5").rows().getFirst();
    assertThat(row.path("a")).isEqualTo(dir.resolve("photos/1.jpg"));
    assertThat(row.path("b")).isEqualTo(Path.of("/2.jpg"));
    assertThat(row.number("c")).isEqualTo(-0.5);
  }

  @Test
  void formulasStayTextAndComeBackUnchanged() throws IOException {
    StringWriter text = new StringWriter();
    TableWriter writer = new TableWriter(text, List.of("a", "b"));
    writer.row(List.of("=1+1", -2));
    writer.row(List.of("'@x", "y;=z"));
    assertThat(text).hasToString("a,b\n'=1+1,-2\n''@x,\"y;=z\"\n");
    assertThat(cells(read(text.toString()))).containsExactly("=1+1/-2", "'@x/y;=z");
  }
}
