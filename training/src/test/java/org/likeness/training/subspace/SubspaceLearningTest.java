package org.likeness.training.subspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.testing.References;
import org.likeness.training.linalg.Matrix;
import org.likeness.training.linalg.Symmetric;

class SubspaceLearningTest {
  @Test
  void discriminantsAgreeWithThePapersEquationsInScipy() {
    Discriminant eda = new Discriminant.Exponential(4, 3);
    assertCosines(eda, "eda");
    assertCosines(new Discriminant.Normalized(eda, 1e-9), "eda-wccn");
    assertCosines(new Discriminant.Linear(4, 1e-9, 1, 0), "lda");
  }

  private static void assertCosines(Discriminant discriminant, String name) {
    double[][] values = References.matrix("samples");
    Matrix samples = new Matrix(new float[24][9]);
    for (int i = 0; i < 24 * 9; i++) {
      samples.row(i / 9)[i % 9] = (float) values[i / 9][i % 9];
    }
    Classes people = Classes.of(IntStream.range(0, 24).mapToObj(i -> i / 4).toList());
    Symmetric cosines =
        samples.timesTransposed(discriminant.learn(samples, people)).unitRows().gram();
    double[][] expected = References.matrix(name);
    for (int i = 0; i < 3 * 24; i++) {
      assertThat(cosines.at(i / 24, i % 24))
          .as(name)
          .isCloseTo(expected[i / 24][i % 24], within(1e-4));
    }
  }

  /** Through the covariance, through the Gram matrix, and by subspace iteration. */
  @ParameterizedTest
  @CsvSource({"300,40", "60,500", "1600,1600"})
  void whitenedCoordinatesAreUncorrelatedAndHoldThePlantedAxes(int count, int length) {
    Random random = new Random(2);
    Matrix planted = Matrix.gaussian(5, length, random).unitRows();
    Matrix samples =
        Matrix.gaussian(count, 5, random).times(planted.copy().scaleRows(r -> 60 - 8 * r));
    Matrix noise = Matrix.gaussian(count, length, random);
    for (int i = 0; i < count * length; i++) {
      samples.row(i / length)[i % length] += 7 + 0.1f * noise.row(i / length)[i % length];
    }
    PrincipalAxes axes = PrincipalAxes.of(samples.copy(), 5, 1);
    assertThat(planted.timesTransposed(axes.axes()).gram().meanDiagonal())
        .isCloseTo(1, within(1e-3));
    Symmetric covariance =
        new Matrix(axes.whitened(1, 0).apply(samples.values(), 0)).scatter().times(1.0 / count);
    assertThat(covariance.plus(-1, Symmetric.of(5, (r, c) -> r == c ? 1 : 0)).norm())
        .isLessThan(0.02);
  }

  @Test
  void thereIsOneAxisFewerThanThereAreSamples() {
    assertThat(PrincipalAxes.of(Matrix.gaussian(8, 100, new Random(3)), 1000, 1).axes().rows())
        .isEqualTo(7);
  }
}
