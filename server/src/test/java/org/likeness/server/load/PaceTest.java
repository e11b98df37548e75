package org.likeness.server.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class PaceTest {
  private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

  @Test
  void aSlowAndSteadyTransferGoesOn() {
    Pace pace = new Pace(0);
    assertThat(LongStream.range(1, 1000).allMatch(t -> pace.keepsUp(8000, t * SECOND))).isTrue();
  }

  @Test
  void aFastStartBuysNoTimeToTrickle() {
    Pace pace = new Pace(0);
    assertThat(pace.keepsUp(24_000_000, SECOND)).isTrue();
    assertThat(pace.keepsUp(1, 15 * SECOND)).isTrue();
    assertThat(pace.keepsUp(1, 22 * SECOND)).isFalse();
  }
}
