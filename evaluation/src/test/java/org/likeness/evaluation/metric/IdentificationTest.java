package org.likeness.evaluation.metric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class IdentificationTest {
  /** The values are scikit-learn's top_k_accuracy_score. */
  @Test
  void ranksAgreeWithScikitLearn() {
    List<Search> searches = new ArrayList<>();
    for (int p = 0; p < 60; p++) {
      double[] scores = new double[10];
      for (int r = 0; r < 10; r++) {
        scores[r] = (p * 7 + r * 13 + p * r) % 17 + (r == p % 10 ? 6 : 0.5);
      }
      searches.add(Search.of(scores, p % 10));
    }
    double[] cmc = new Identification(searches).cmc(5);
    assertThat(new double[] {cmc[0], cmc[2], cmc[4]})
        .containsExactly(21 / 60.0, 37 / 60.0, 44 / 60.0);
  }

  @Test
  void aTieCountsAgainstUsAndAMissedFaceIsAtNoRank() {
    assertThat(Search.of(new double[] {1, 1, 0}, 0).rank()).isEqualTo(2);
    Search missed = Search.of(new double[] {Double.NaN, Double.NaN}, 0);
    assertThat(new Identification(List.of(missed)).rank(2)).isZero();
  }

  @Test
  void openSetNeedsTheRightNameAboveEveryStranger() {
    Identification searches =
        new Identification(
            List.of(
                Search.of(new double[] {9, 1}, 0),
                Search.of(new double[] {4, 1}, 0),
                Search.of(new double[] {8, 9}, 0),
                Search.of(new double[] {5, 2}, -1)));
    assertThat(searches.rank(1)).isCloseTo(2 / 3.0, within(1e-12));
    assertThat(searches.openSet().atFmr(0).trueAccepts()).isCloseTo(1 / 3.0, within(1e-12));
    assertThat(searches.openSet().at(4).fmr()).isEqualTo(1);
  }
}
