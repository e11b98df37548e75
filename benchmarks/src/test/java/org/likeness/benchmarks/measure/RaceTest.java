package org.likeness.benchmarks.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;

class RaceTest {
  @Test
  void rivalsTakeTurnsAndWarmUpsDoNotCount() {
    Iterator<Long> millis = List.of(900L, 900L, 3L, 50L, 1L, 10L, 8L, 20L).iterator();
    Race race = new Race();
    Timings first = race.addSelfTimed(() -> millis.next() * 1_000_000);
    Timings second = race.addSelfTimed(() -> millis.next() * 1_000_000);

    race.run(1, 3);

    assertThat(first.count()).isEqualTo(3);
    assertThat(first.millis()).isEqualTo(3);
    assertThat(second.millis()).isEqualTo(20);
    assertThat(second.quantile(0.99)).isEqualTo(50);
  }
}
