package org.likeness.server.faces;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimilarityScaleTest {
  @ParameterizedTest
  @ValueSource(doubles = {0.3, 0.01, 0.001, 1e-9})
  void halfIsExactlyTheDecision(double accepted) {
    assertThat(SimilarityScale.of(accepted, accepted)).isEqualTo(0.5);
    assertThat(SimilarityScale.of(Math.nextUp(accepted), accepted)).isEqualTo(0.49999);
    assertThat(SimilarityScale.of(0, accepted)).isEqualTo(1);
    assertThat(SimilarityScale.of(1, accepted)).isZero();
    assertThat(
            IntStream.rangeClosed(0, 1200)
                .mapToObj(step -> SimilarityScale.of(Math.pow(10, -step / 100.0), accepted))
                .toList())
        .isSorted();
  }

  @Test
  void aHundredTimesRarerIsNinetyOneHundredths() {
    assertThat(SimilarityScale.of(1e-5, 1e-3)).isCloseTo(0.91, within(0.002));
  }
}
