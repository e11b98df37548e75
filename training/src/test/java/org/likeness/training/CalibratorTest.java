package org.likeness.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.likeness.template.Calibration;

class CalibratorTest {
  private static PairScores normalScores(int count, long peoplePairs, long seed) {
    Random random = new Random(seed);
    return new PairScores(
        DoubleStream.generate(() -> 4 + random.nextGaussian()).limit(2000).toArray(),
        DoubleStream.generate(random::nextGaussian).limit(count).toArray(),
        peoplePairs);
  }

  @Test
  void thresholdsAreQuantilesWhereThereIsDataAndCautiousBeyond() {
    Calibration calibration = Calibrator.of(normalScores(100_000, 100_000, 1));
    assertThat(calibration.supportedFmr()).isEqualTo(1e-4);
    assertThat(calibration.threshold(0.01)).isCloseTo(2.326, within(0.03));
    assertThat(calibration.threshold(0.001)).isCloseTo(3.090, within(0.06));
    assertThat(calibration.threshold(1e-8)).isBetween(5.612, 7.0);
    assertThat(calibration.differentBelow()).isCloseTo(4 - 1.645, within(0.1));
  }

  @Test
  void fewPeopleSupportLittleHoweverManyPairsTheyMake() {
    assertThat(Calibrator.of(normalScores(100_000, 20, 2)).supportedFmr()).isEqualTo(0.05);
  }

  @Test
  void aFewPeopleMoveAnEarlierCalibrationOnlyAsFarAsTheyShow() {
    Calibration before = Calibrator.of(normalScores(100_000, 100_000, 1));
    PairScores few = normalScores(240, 15, 5);
    assertThat(Calibrator.refit(before, few).threshold(0.001))
        .isCloseTo(before.threshold(0.001), within(0.4));
    PairScores alike =
        new PairScores(
            few.genuine(), Arrays.stream(few.impostor()).map(score -> score + 3).toArray(), 15);
    assertThat(alike.falseMatches(Calibrator.refit(before, alike).threshold(0.001))).isZero();
    PairScores unlike =
        new PairScores(
            few.genuine(), Arrays.stream(few.impostor()).map(score -> score - 3).toArray(), 15);
    assertThat(Calibrator.refit(before, unlike).threshold(0.001))
        .isGreaterThan(before.threshold(0.001) - 0.3);
  }

  @Test
  void theWorseOfTwoHoldsForBoth() {
    Calibration plain = Calibrator.of(normalScores(10_000, 10_000, 3));
    Calibration shifted =
        Calibrator.of(
            new PairScores(
                new double[] {9}, new Random(4).doubles(10_000, 1, 2).toArray(), 10_000));
    Calibration worse = plain.worseOf(shifted);
    assertThat(worse.threshold(0.5))
        .isEqualTo(shifted.threshold(0.5))
        .isGreaterThan(plain.threshold(0.5));
    assertThat(worse.threshold(0.001))
        .isEqualTo(plain.threshold(0.001))
        .isGreaterThan(shifted.threshold(0.001));
  }

  @Test
  void aTieWithTheThresholdIsAMatch() {
    PairScores scores = new PairScores(new double[] {1, 2, 2, 3}, new double[] {0, 0, 1, 2}, 4);
    assertThat(scores.trueAccepts(2)).isEqualTo(0.75);
    assertThat(scores.falseMatches(2)).isEqualTo(0.25);
    assertThat(scores.accuracy()).isEqualTo(0.75);
  }
}
