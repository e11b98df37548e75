package org.likeness.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.testing.References;

class ImagesTest {
  private static final TanTriggs LIGHTING = new TanTriggs(0.2, 1, 2, 0.1, 10);

  @Test
  void gaussianAgreesWithScipy() {
    Plane blurred = Gaussian.blur(TestPlanes.reference(), 2, 2);
    double[][] expected = References.matrix("gaussian-2");
    for (int y = 0; y < blurred.height(); y++) {
      for (int x = 0; x < blurred.width(); x++) {
        assertThat((double) blurred.at(x, y)).isCloseTo(expected[y][x], within(1e-3));
      }
    }
  }

  @Test
  void tanTriggsFollowsItsFormula() {
    Plane image = TestPlanes.noise(30, 21, 1);
    Plane gamma = new Plane(30, 21, new float[630]);
    for (int i = 0; i < 630; i++) {
      gamma.values()[i] = (float) Math.pow(image.values()[i], 0.2);
    }
    Plane narrow = Gaussian.blur(gamma, 1, 1);
    Plane wide = Gaussian.blur(gamma, 2, 2);
    double[] band =
        IntStream.range(0, 630).mapToDouble(i -> narrow.values()[i] - wide.values()[i]).toArray();
    double[] expected = equalized(equalized(band, Double.MAX_VALUE), 10);
    float[] actual = LIGHTING.apply(image).values();
    for (int i = 0; i < 630; i++) {
      assertThat((double) actual[i]).isCloseTo(10 * Math.tanh(expected[i] / 10), within(2e-3));
    }
  }

  private static double[] equalized(double[] values, double limit) {
    double mean =
        Arrays.stream(values)
            .map(v -> Math.pow(Math.min(limit, Math.abs(v)), 0.1))
            .average()
            .orElseThrow();
    return Arrays.stream(values).map(v -> v / Math.pow(mean, 10)).toArray();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 77, 255})
  void aConstantImageNormalisesToZeros(int level) {
    assertThat(LIGHTING.apply(TestPlanes.of(20, 20, (x, y) -> level)).values()).containsOnly(0);
  }

  @Test
  void resizingToTheSameSizeChangesNothing() {
    Plane image = TestPlanes.noise(37, 19, 2);
    assertThat(Resampling.resize(image.toGray(), 37, 19).values()).isEqualTo(image.values());
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.4, 1, 1.6, 3.3})
  void warpingARampLandsOnTheRightPoints(double scale) {
    GrayImage ramp = TestPlanes.of(120, 120, (x, y) -> x + y).toGray();
    Similarity toSource =
        new Similarity(scale * Math.cos(0.5), scale * Math.sin(0.5), 0, 0)
            .taking(new Point(8, 6), new Point(60, 55));
    Plane warped = Resampling.warp(ramp, toSource, 16, 12);
    for (int i = 0; i < 16 * 12; i++) {
      Point source = toSource.apply(new Point(i % 16 + 0.5, Math.floorDiv(i, 16) + 0.5));
      assertThat((double) warped.values()[i]).isCloseTo(source.x() + source.y() - 1, within(0.2));
    }
  }

  @Test
  void shrinkingDoesNotAlias() {
    Plane shrunk =
        Resampling.resize(TestPlanes.of(190, 190, (x, y) -> x % 2 * 200).toGray(), 100, 100);
    for (int x = 2; x < 98; x++) {
      assertThat(shrunk.at(x, 50)).isCloseTo(100, within(12f));
    }
  }

  @Test
  void aGridCoversASizeThatItDoesNotDivide() {
    Grid grid = new Grid(8, 8);
    List<Grid.Cell> cells = IntStream.range(0, 64).mapToObj(c -> grid.cell(c, 120, 165)).toList();
    assertThat(cells.stream().mapToInt(Grid.Cell::area).sum()).isEqualTo(120 * 165);
    assertThat(cells).extracting(Grid.Cell::height).containsOnly(20, 21);
    assertThat(cells.getLast()).isEqualTo(new Grid.Cell(105, 144, 15, 21));
  }
}
