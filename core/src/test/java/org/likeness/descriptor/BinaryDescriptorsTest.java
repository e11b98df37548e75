package org.likeness.descriptor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.image.Plane;
import org.likeness.image.TestPlanes;
import org.likeness.testing.References;

class BinaryDescriptorsTest {
  @ParameterizedTest
  @CsvSource({"8,1", "8,2", "8,4", "8,6", "8,8", "4,1", "12,3"})
  void lbpAgreesWithScikitImage(int points, int radius) {
    assertThat(labels(new Lbp(points, radius).describe(TestPlanes.reference())))
        .isDeepEqualTo(References.matrix("lbp-" + points + "-" + radius));
  }

  @Test
  void lbpFollowsItsFormulaWhereNeighboursTie() {
    Random random = new Random(3);
    Plane image = TestPlanes.of(41, 33, (x, y) -> 200 + random.nextInt(2));
    CodeImage codes = new Lbp(8, 2).describe(image);
    for (int y = 0; y < 33; y++) {
      for (int x = 0; x < 41; x++) {
        StringBuilder bits = new StringBuilder();
        for (int p = 0; p < 8; p++) {
          double across = Math.round(2e5 * Math.cos(p * Math.PI / 4)) / 1e5;
          double down = Math.round(-2e5 * Math.sin(p * Math.PI / 4)) / 1e5;
          bits.append(bilinear(image, x + across, y + down) >= image.at(x, y) - 1e-9 ? '1' : '0');
        }
        assertThat(codes.at(x, y)).isEqualTo(uniformLabel(bits.toString()));
      }
    }
  }

  private static double bilinear(Plane image, double x, double y) {
    double sum = 0;
    for (int row = (int) Math.floor(y); row <= y + 1; row++) {
      for (int column = (int) Math.floor(x); column <= x + 1; column++) {
        sum +=
            (1 - Math.abs(x - column))
                * (1 - Math.abs(y - row))
                * TestPlanes.orZero(image, column, row);
      }
    }
    return sum;
  }

  private static int uniformLabel(String bits) {
    int ones = bits.replace("0", "").length();
    int start = (bits + bits).indexOf("1".repeat(ones) + "0".repeat(8 - ones));
    return ones == 0 ? 0 : ones == 8 ? 57 : start < 0 ? 58 : 1 + 8 * (ones - 1) + (8 - start) % 8;
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 9, 13, 17})
  void decorrelatedLpqAgreesWithScipy(int window) {
    assertThat(labels(Lpq.of(window).describe(TestPlanes.reference())))
        .isDeepEqualTo(References.matrix("lpq-" + window));
  }

  @Test
  void lpqIsTheSignsOfFourFourierCoefficients() {
    Plane image = TestPlanes.noise(70, 40, 4);
    CodeImage codes = Lpq.of(7, 1.0 / 7, 0).describe(image);
    int[][] frequencies = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    for (int pixel = 0; pixel < 64 * 34; pixel++) {
      int x = pixel % 64;
      int y = pixel / 64;
      for (int bit = 0; bit < 8; bit++) {
        double sum = 0;
        for (int i = 0; i < 49; i++) {
          int dx = i % 7 - 3;
          int dy = i / 7 - 3;
          double angle =
              -2 * Math.PI * (frequencies[bit / 2][0] * dx + frequencies[bit / 2][1] * dy) / 7;
          sum +=
              image.at(x + 3 - dx, y + 3 - dy) * (bit % 2 == 0 ? Math.cos(angle) : Math.sin(angle));
        }
        assertSign(codes.at(x, y), bit, sum / 49);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"3,5,9,6", "7,8,90,131", "9,8,33,20", "15,12,64,17"})
  void bsifIsTheSignsOfWrappedCorrelations(int size, int bits, int width, int height) {
    Plane image = TestPlanes.noise(width, height, size);
    float[] filters = TestPlanes.gaussian(bits * size * size, new Random(5));
    CodeImage codes = new Bsif(size, filters).describe(image);
    CodeImage inside = new Bsif(size, filters).withoutBorder().describe(image);
    for (int pixel = 0; pixel < width * height; pixel++) {
      int x = pixel % width;
      int y = pixel / width;
      for (int f = 0; f < bits; f++) {
        double sum = 0;
        for (int i = 0; i < size * size; i++) {
          sum +=
              filters[f * size * size + i]
                  * image.at(
                      Math.floorMod(x + i % size - size / 2, width),
                      Math.floorMod(y + i / size - size / 2, height));
        }
        assertSign(codes.at(x, y), bits - 1 - f, sum / (size * size));
        if (Math.min(x, y) >= size / 2 && x < width - size / 2 && y < height - size / 2) {
          assertSign(inside.at(x - size / 2, y - size / 2), bits - 1 - f, sum / (size * size));
        }
      }
    }
  }

  @Test
  void aFlatAreaHasOneCodeAtEveryBrightness() {
    float[] filters = TestPlanes.gaussian(8 * 121, new Random(6));
    for (int f = 0; f < 8; f++) {
      for (int i = 0; i < 121; i++) {
        filters[f * 121 + i] =
            i == 60 ? 0 : i > 60 ? -filters[f * 121 + 120 - i] : filters[f * 121 + i];
      }
    }
    for (int level = 0; level < 256; level += 5) {
      int grey = level;
      Plane flat = TestPlanes.of(30, 30, (x, y) -> grey);
      assertThat(labels(new Bsif(11, filters).describe(flat))).isDeepEqualTo(new double[30][30]);
      assertThat(labels(Lpq.of(9).describe(flat))).isDeepEqualTo(new double[22][22]);
      assertThat(new Lbp(8, 2).describe(flat).at(15, 15)).isEqualTo(57);
    }
  }

  /** A response within rounding of zero may fall either way. */
  private static void assertSign(int code, int bit, double response) {
    if (Math.abs(response) > 2e-3 && ((code >> bit & 1) == 1) != (response > 0)) {
      throw new AssertionError(
          "Bit " + bit + " of " + code + " disagrees with the response " + response);
    }
  }

  private static double[][] labels(CodeImage codes) {
    return IntStream.range(0, codes.height())
        .mapToObj(y -> IntStream.range(0, codes.width()).mapToDouble(x -> codes.at(x, y)).toArray())
        .toArray(double[][]::new);
  }
}
