package org.likeness.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.benchmarks.input.Checkout;

class MarkedTablesTest {
  private static final MarkedTables NEW = new MarkedTables(Section.START_UP, "| $1 \\ µs |\n");

  @Test
  void replacesOnlyItsOwnTables() {
    String other = "Text.\n\n" + new MarkedTables(Section.DECODE, "| kept |\n") + "\n\n";
    String page = other + new MarkedTables(Section.START_UP, "| old |\n") + "\n\nMore.\n";

    String placed = NEW.placedIn(page);

    assertThat(placed)
        .isEqualTo(
            other + "<!-- start-up -->\n\n| $1 \\ µs |\n\n<!-- end of start-up -->\n\nMore.\n");
    assertThat(NEW.placedIn(placed)).isEqualTo(placed);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Text.",
        "<!-- start-up --> Text.",
        "Text. <!-- end of start-up -->",
        "<!-- end of start-up --> Text. <!-- start-up -->",
        "<!-- start-up --> Text. <!-- start-up --> <!-- end of start-up -->"
      })
  void refusesAPageWhoseTextItCouldErase(String page) {
    assertThatThrownBy(() -> NEW.placedIn(page)).hasMessageContaining("once each");
  }

  @ParameterizedTest
  @EnumSource(Section.class)
  void theDocsHaveAPlaceFor(Section section) throws IOException {
    String page = Files.readString(Checkout.ROOT.resolve("docs/speed.md"));

    assertThat(new MarkedTables(section, "| new |\n").placedIn(page)).contains("| new |");
  }
}
