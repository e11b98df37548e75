package org.likeness.training.linalg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.likeness.error.LikenessException;
import org.likeness.testing.References;

class LinearAlgebraTest {
  private static Symmetric reference(String name) {
    double[][] values = References.matrix(name);
    return Symmetric.of(values.length, (r, c) -> values[r][c]);
  }

  @Test
  void eigenproblemsAgreeWithScipy() {
    assertAgrees(reference("a").eigen(), "");
    assertAgrees(reference("a").eigen(reference("b")), "general-");
  }

  private static void assertAgrees(Symmetric.Eigen eigen, String prefix) {
    assertThat(eigen.values())
        .containsExactly(References.matrix(prefix + "values")[0], within(1e-10));
    double[][] expected = References.matrix(prefix + "vectors");
    for (int r = 0; r < expected.length; r++) {
      float[] row = eigen.vectors().row(r);
      double sign = Math.signum(row[0] * expected[r][0]);
      assertThat(IntStream.range(0, row.length).mapToDouble(c -> sign * row[c]).toArray())
          .containsExactly(expected[r], within(1e-6));
    }
  }

  @Test
  void theExponentialAgreesWithScipy() {
    assertThat(reference("a").exp().plus(-1, reference("exp-a")).norm()).isLessThan(1e-11);
  }

  @Test
  void productsAcrossTilesAreSumsOfProducts() {
    Random random = new Random(1);
    Matrix a = Matrix.gaussian(1100, 1030, random);
    Matrix b = Matrix.gaussian(1030, 9, random);
    Matrix c = Matrix.gaussian(1100, 5, random);
    Matrix ab = a.times(b);
    Matrix ac = a.transposedTimes(c);
    Matrix aa = a.timesTransposed(a);
    Symmetric gram = a.gram();
    Moments moments = new Moments(1030);
    Stream.of(a, a).flatMap(m -> Arrays.stream(m.values())).forEach(moments::add);
    for (int check = 0; check < 200; check++) {
      int i = random.nextInt(1030);
      int j = random.nextInt(1030);
      assertThat((double) ab.row(i)[j % 9])
          .isCloseTo(sum(1030, k -> a.row(i)[k] * b.row(k)[j % 9]), within(1e-3));
      assertThat((double) ac.row(i)[j % 5])
          .isCloseTo(sum(1100, k -> a.row(k)[i] * c.row(k)[j % 5]), within(1e-3));
      assertThat(gram.at(i, j))
          .isCloseTo(sum(1030, k -> a.row(i)[k] * a.row(j)[k]), within(1e-3))
          .isCloseTo(aa.row(i)[j], within(1e-3));
      assertThat(moments.sum().at(i, j))
          .isCloseTo(2 * sum(1100, k -> a.row(k)[i] * a.row(k)[j]), within(1e-2));
    }
  }

  private static double sum(int count, IntToDoubleFunction term) {
    return IntStream.range(0, count).mapToDouble(term).sum();
  }

  @Test
  void aRegressionThatCannotFitSaysWhatToLower() {
    assertThatThrownBy(() -> new Regression(1_000_000, 2))
        .isInstanceOf(LikenessException.class)
        .hasMessageContainingAll("Not enough memory", "teacher.axes");
  }
}
