package org.likeness.subspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.likeness.image.TestPlanes.gaussian;

import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.kernel.Norms;

class SubspaceTest {
  private final Random random = new Random(1);

  @Test
  void aProjectionIsWithinRoundingOfTheExactOneHoweverLargeTheMean() {
    float[][] rows = Stream.generate(() -> gaussian(5000, random)).limit(7).toArray(float[][]::new);
    float[] mean = gaussian(5000, random);
    float[] deviation = gaussian(5000, random);
    float[] vector = new float[5003];
    for (int i = 0; i < 5000; i++) {
      mean[i] *= 50;
      vector[3 + i] = mean[i] + deviation[i];
    }
    float[] projected = Projection.of(rows, mean).apply(new float[][] {vector}, 3)[0];
    for (int r = 0; r < 7; r++) {
      // The results' deviation is √5000, about 71.
      assertThat((double) projected[r]).isCloseTo(dot(rows[r], deviation), within(2.0));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {7, 128, 150})
  void aSparseProjectionIsWithinRoundingOfTheExactOneWhateverItsRowsAndColumnsWeigh(int outputs) {
    float[][] rows = new float[outputs][];
    float[] mean = gaussian(5000, random);
    float[] vector = new float[5003];
    float[] deviation = new float[5000];
    for (int i = 0; i < 5000; i++) {
      vector[3 + i] = i % 5 == 0 ? (float) random.nextGaussian() : 0;
      deviation[i] = vector[3 + i] - mean[i];
    }
    for (int r = 0; r < outputs; r++) {
      rows[r] = gaussian(5000, random);
      Norms.scale(rows[r], 0, 2500, 1e-3f);
      Norms.scale(rows[r], 0, 5000, 1f + (float) r);
    }
    float[] projected = SparseProjection.of(rows, mean).apply(new float[][] {vector}, 3)[0];
    double squares = 0;
    for (int r = 0; r < outputs; r++) {
      squares += Math.pow((projected[r] - dot(rows[r], deviation)) / (1 + r), 2);
    }
    // The results' deviation is √3000, about 55, and four bits leave a tenth of that.
    assertThat(Math.sqrt(squares / outputs)).isLessThan(7);
  }

  @Test
  void theRemainderKeepsWhatTheAxesLeaveAndNothingElse() {
    float[] axis = gaussian(20_000, random);
    Norms.toLength(axis, 0, axis.length, 1);
    float[] row = axis.clone();
    Norms.scale(row, 0, row.length, 3);
    float[] mean = gaussian(20_000, random);
    Subspace subspace =
        WithRemainder.of(
            Projection.of(new float[][] {row}, mean),
            new float[][] {axis},
            new double[] {3},
            mean,
            0.5);
    float[] along = new float[20_000];
    float[] across = gaussian(20_000, random);
    for (int i = 0; i < along.length; i++) {
      along[i] = mean[i] + 100 * axis[i];
      across[i] += mean[i];
    }
    float[][] out = subspace.apply(new float[][] {along, across}, 0);
    assertThat(out[0][0]).isCloseTo(300, within(1f));
    assertThat(Norms.length(out[0], 1, out[0].length - 1)).isLessThan(0.5);
    assertThat(Norms.length(out[1], 1, out[1].length - 1))
        .isCloseTo(0.5 * Math.sqrt(20_000), within(5.0));
  }

  private static double dot(float[] a, float[] b) {
    return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
  }
}
