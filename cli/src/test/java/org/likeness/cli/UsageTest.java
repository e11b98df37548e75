package org.likeness.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.likeness.cli.Run.likeness;

import org.junit.jupiter.api.Test;

class UsageTest {
  @Test
  void everyCommandIsListedAndHasHelp() {
    String overview = likeness("--help").out();
    for (Commands.Entry command : Commands.called("")) {
      assertThat(overview).contains("  " + command.name() + " ");
      Run help = likeness(command.name(), "--help");
      assertThat(help.status()).isZero();
      assertThat(help.out()).contains("Usage: likeness " + command.name());
    }
  }

  @Test
  void aMistypedCommandGetsASuggestion() {
    Run run = likeness("completoin");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("Did you mean", "completion");
    assertThat(run.out()).isEmpty();
  }

  @Test
  void noCommandShowsTheCommands() {
    Run run = likeness();
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("Commands:");
  }
}
