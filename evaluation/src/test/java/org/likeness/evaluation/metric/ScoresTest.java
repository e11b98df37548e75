package org.likeness.evaluation.metric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScoresTest {
  private static final double NAN = Double.NaN;

  /** The values are scikit-learn's roc_auc_score, roc_curve and balanced_accuracy_score. */
  @Test
  void agreesWithScikitLearnOnScoresFullOfTies() {
    Scores scores =
        new Scores(
            IntStream.range(0, 200)
                .map(i -> (i * 37 % 101 + i * i % 23 + 45) / 3)
                .asDoubleStream()
                .toArray(),
            IntStream.range(0, 3000)
                .map(i -> (i * 53 % 89 + i * i % 31) / 3)
                .asDoubleStream()
                .toArray());
    assertThat(scores.area()).isCloseTo(0.8661275, within(1e-9));
    assertThat(scores.equalErrorRate()).isCloseTo(0.2538333333, within(1e-9));
    assertThat(scores.atFmr(0.1).trueAccepts()).isCloseTo(0.6, within(1e-9));
    assertThat(scores.atFmr(0.01).trueAccepts()).isCloseTo(0.43, within(1e-9));
    assertThat(scores.atFmr(0.001).trueAccepts()).isCloseTo(0.37, within(1e-9));
    assertThat(scores.balancedAccuracy(30)).isCloseTo(0.7551666667, within(1e-9));
  }

  @Test
  void findsTheThresholdsThatTryingEveryOneFinds() {
    SplittableRandom random = new SplittableRandom(1);
    for (int round = 0; round < 300; round++) {
      double[] genuine = random.ints(random.nextInt(1, 20), 2, 12).asDoubleStream().toArray();
      double[] impostor = random.ints(random.nextInt(1, 20), 0, 10).asDoubleStream().toArray();
      List<OperatingPoint> all =
          IntStream.rangeClosed(0, 12)
              .mapToObj(
                  t ->
                      new OperatingPoint(
                          t,
                          (double) Arrays.stream(impostor).filter(s -> s >= t).count()
                              / impostor.length,
                          (double) Arrays.stream(genuine).filter(s -> s < t).count()
                              / genuine.length))
              .toList();
      Scores scores = new Scores(genuine, impostor);
      all.forEach(point -> assertThat(scores.at(point.threshold())).isEqualTo(point));
      assertThat(scores.leastErrorPoint().totalError())
          .isCloseTo(least(all, OperatingPoint::totalError), within(1e-9));
      assertThat(gap(scores.equalErrorPoint()))
          .isCloseTo(least(all, ScoresTest::gap), within(1e-9));
      assertThat(scores.atFmr(0.25).fnmr())
          .isEqualTo(least(all, point -> point.fmr() <= 0.25 ? point.fnmr() : 1));
    }
  }

  private static double gap(OperatingPoint point) {
    return Math.abs(point.fmr() - point.fnmr());
  }

  private static double least(List<OperatingPoint> points, ToDoubleFunction<OperatingPoint> cost) {
    return points.stream().mapToDouble(cost).min().orElseThrow();
  }

  @Test
  void aMissedFaceNeverMatchesAndIsNeverRight() {
    Scores scores = new Scores(new double[] {1, 1, 1, NAN}, new double[] {0, NAN});
    assertThat(scores.at(0.5)).isEqualTo(new OperatingPoint(0.5, 0, 0.25));
    assertThat(scores.at(Double.NEGATIVE_INFINITY).fnmr()).isEqualTo(0.25);
    assertThat(scores.at(0).fmr()).isEqualTo(1);
    assertThat(scores.balancedAccuracy(0.5)).isEqualTo((0.75 + 0.5) / 2);
    assertThat(new Scores(new double[] {NAN}, new double[] {NAN}).equalErrorRate()).isEqualTo(0.5);
  }

  @Test
  void standardErrorIsLfws() {
    assertThat(Estimate.of(80, 84, 88).standardError()).isCloseTo(4 / Math.sqrt(3), within(1e-12));
  }
}
