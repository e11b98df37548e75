package org.likeness.encoding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.likeness.image.TestPlanes.gaussian;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.descriptor.CellDifferences;
import org.likeness.descriptor.CodeImage;
import org.likeness.descriptor.DiscriminantFilters;
import org.likeness.descriptor.Lbp;
import org.likeness.descriptor.PixelDifferences;
import org.likeness.descriptor.PixelVectors;
import org.likeness.image.Grid;
import org.likeness.image.Plane;
import org.likeness.image.Scratch;
import org.likeness.image.TestPlanes;

class FeaturesTest {
  private final Random random = new Random(1);

  @ParameterizedTest
  @CsvSource({
    "2, 9, true, true, IMAGE, false, true, 4, false, 0.5",
    "2, 9, true, true, CELL, false, true, 1, true, 0.5",
    "1, 9, true, false, NONE, true, true, 3, false, 0.7",
    "2, 16, false, false, IMAGE, false, true, 2, false, 1",
    "2, 16, false, false, CELL, false, false, 1, false, 0.5",
    "3, 16, true, true, IMAGE, false, false, 2, false, 0.5"
  })
  void cellSignaturesFollowThePaper(
      int radius,
      int neighbours,
      boolean ownCenter,
      boolean root,
      PixelDifferences.Padding padding,
      boolean unit,
      boolean vlad,
      int nearest,
      boolean intra,
      double power) {
    PixelDifferences form = new PixelDifferences(radius, neighbours, ownCenter, root, padding);
    Grid grid = new Grid(2, 3);
    Plane image = TestPlanes.noise(35, 29, 2);
    List<DiscriminantFilters> filters =
        Stream.generate(
                () ->
                    new DiscriminantFilters(
                        gaussian(5 * form.rows(), random), gaussian(3 * neighbours, random)))
            .limit(6)
            .toList();
    List<Codebook> codebooks =
        Stream.generate(() -> new Codebook(15, gaussian(7 * 15, random))).limit(6).toList();
    Aggregation aggregation =
        new Aggregation(vlad, List.of(1.0, 0.5, 0.25, 0.125).subList(0, nearest), intra, power);

    DoubleStream.Builder joined = DoubleStream.builder();
    for (int c = 0; c < 6; c++) {
      Grid.Cell cell = form.cell(grid, c, image);
      CellDifferences differences = form.of(image, cell, new Scratch());
      List<double[]> vectors = new ArrayList<>();
      for (int pixel = 0; pixel < cell.area(); pixel++) {
        double[][] z =
            NaiveSignatures.matrix(
                form,
                image,
                cell,
                cell.left() + pixel % cell.width(),
                cell.top() + pixel / cell.width());
        float[] matrix = new float[form.rows() * neighbours];
        differences.matrix(pixel, matrix);
        assertClose(matrix, Arrays.stream(z).flatMapToDouble(Arrays::stream).toArray(), 1e-5);
        double[] vector = NaiveSignatures.vector(z, filters.get(c));
        vectors.add(unit ? NaiveSignatures.unit(vector) : vector);
      }
      Arrays.stream(NaiveSignatures.signature(vectors, codebooks.get(c), aggregation))
          .forEach(joined);
    }
    assertClose(
        new CellSignatures(form, grid, filters, unit, codebooks, aggregation).of(image),
        NaiveSignatures.unit(joined.build().toArray()),
        1e-4);
  }

  @Test
  void vladOfAnyVectors() {
    Codebook codebook = new Codebook(2, new float[] {0, 0, 10, 0});
    PixelVectors vectors = PixelVectors.of(new float[][] {{1, 0}, {2, 0}, {10, 4}});
    float[] vlad = new float[4];
    new Aggregation(true, List.of(1.0), false, 1).into(vectors, codebook, new Scratch(), vlad);
    assertClose(vlad, new double[] {0.6, 0, 0, 0.8}, 1e-6);
  }

  @Test
  void histogramsStandRegionByRegion() {
    Plane image = TestPlanes.noise(90, 130, 3);
    CodeImage codes = new Lbp(8, 2).describe(image);
    double[] expected = new double[10 * 15 * 59];
    int[] patchRow = {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2};
    for (int y = 0; y < 130; y++) {
      for (int x = 0; x < 90; x++) {
        int patch = (y / 26 * 2 + x / 45) * 15 + patchRow[y % 26] * 5 + x % 45 / 9;
        expected[patch * 59 + codes.at(x, y)] += 1.0 / (patchRow[y % 26] == 0 ? 72 : 81);
      }
    }
    assertClose(
        new RegionHistograms(new Lbp(8, 2), new Grid(5, 2), new Grid(3, 5), false).of(image),
        expected,
        1e-6);
    assertClose(
        new RegionHistograms(new Lbp(8, 2), new Grid(5, 2), new Grid(3, 5), true).of(image),
        Arrays.stream(expected).map(Math::sqrt).toArray(),
        1e-6);
  }

  private static void assertClose(float[] actual, double[] expected, double tolerance) {
    assertThat(actual).hasSameSizeAs(expected);
    assertThat(
            IntStream.range(0, actual.length)
                .mapToDouble(i -> Math.abs(actual[i] - expected[i]))
                .max()
                .orElseThrow())
        .isLessThan(tolerance);
  }
}
