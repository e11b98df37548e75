package org.likeness.template;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.likeness.image.TestPlanes.gaussian;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.likeness.error.LikenessException;

class TemplateTest {
  private final Random random = new Random(1);

  @Test
  void aScoreIsTheSignedDotProductNormalisedByTheCohort() {
    float[][] members =
        Stream.generate(() -> gaussian(40, random)).limit(50).toArray(float[][]::new);
    Cohort cohort = Cohort.of(members, 10);
    float[] a = gaussian(40, random);
    float[] b = gaussian(40, random);
    double expected = 0;
    for (float[] vector : List.of(a, b)) {
      double[] best =
          Arrays.stream(members)
              .mapToDouble(member -> signedDot(member, vector))
              .sorted()
              .skip(40)
              .toArray();
      double mean = Arrays.stream(best).average().orElseThrow();
      expected +=
          (signedDot(a, b) - mean)
              / Math.sqrt(Arrays.stream(best).map(s -> (s - mean) * (s - mean)).sum() / 10)
              / 2;
    }
    Template first = cohort.template(1, a, 8, 1);
    Template second = cohort.template(1, b, 8, 1);
    assertThat(first.score(second)).isCloseTo(expected, within(0.1)).isEqualTo(second.score(first));
    assertThat(cohort.template(1, first.vector(), 8, 1).score(second))
        .isCloseTo(first.score(second), within(1e-5));
  }

  private static double signedDot(float[] a, float[] b) {
    return IntStream.range(0, 40).mapToDouble(i -> (i < 32 ? 1 : -1) * a[i] * b[i]).sum();
  }

  @Test
  void bytesRoundTripAndAnyDamageIsRefused() {
    Template template = Cohort.NONE.template(7, gaussian(30, random), 4, 0.5);
    byte[] bytes = template.toBytes();
    assertThat(Template.fromBytes(bytes)).isEqualTo(template);
    assertThat(Template.fromBytes(bytes).vector()).isEqualTo(template.vector());
    for (int i = 0; i < bytes.length; i++) {
      byte[] flipped = bytes.clone();
      flipped[i] ^= 4;
      byte[] cut = Arrays.copyOf(bytes, i);
      assertThatThrownBy(() -> Template.fromBytes(flipped)).isInstanceOf(LikenessException.class);
      assertThatThrownBy(() -> Template.fromBytes(cut)).isInstanceOf(LikenessException.class);
    }
  }

  @Test
  void anotherModelsTemplateIsRefused() {
    float[] vector = gaussian(30, random);
    assertThatThrownBy(
            () ->
                Cohort.NONE.template(1, vector, 0, 1).score(Cohort.NONE.template(2, vector, 0, 1)))
        .hasMessageContaining("one model");
  }

  @Test
  void verdictsFollowTheThresholds() {
    // A score of s is reached by one pair in 10^s.
    Calibration calibration =
        new Calibration(
            IntStream.range(0, Calibration.STEPS).mapToObj(i -> i / 8.0).toList(), 1.5, 0, 1, 1e-4);
    assertThat(calibration.fmr(2.3)).isCloseTo(Math.pow(10, -2.3), within(1e-9));
    assertThat(calibration.threshold(0.002)).isCloseTo(-Math.log10(0.002), within(1e-9));
    assertThat(
            DoubleStream.of(-5, 1.4, 1.6, 2.9, 3.1, 99)
                .mapToObj(score -> calibration.judge(score, 0.001).verdict()))
        .containsExactly(
            Verdict.DIFFERENT,
            Verdict.DIFFERENT,
            Verdict.UNSURE,
            Verdict.UNSURE,
            Verdict.SAME,
            Verdict.SAME);
    assertThat(calibration.judge(3.9, 0.001).extrapolated()).isFalse();
    assertThat(calibration.judge(4.1, 0.001).extrapolated()).isTrue();
    assertThat(calibration.judge(Double.NaN, 0.5).isMatch()).isFalse();
    assertThatThrownBy(() -> calibration.judge(3, 1)).hasMessageContaining("false-match rate");
  }
}
