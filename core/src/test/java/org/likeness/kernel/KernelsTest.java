package org.likeness.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.likeness.image.TestPlanes.gaussian;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.likeness.image.TestPlanes;

/** Both forms of each kernel against its formula, on seeded sizes. */
class KernelsTest {
  private final Random random = new Random(1);

  static Stream<Kernels> kernels() {
    return Stream.of(new VectorKernels(), new ScalarKernels());
  }

  @Test
  void theVectorFormIsTheDefault() {
    assertThat(Kernels.ACTIVE).isInstanceOf(VectorKernels.class);
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void filter(Kernels kernels) {
    for (int round = 0; round < 40; round++) {
      int filters = 1 + round % 5;
      int count = Kernels.BLOCK * (round < 10 ? 1 : 1 + random.nextInt(20));
      int[] taps = random.ints(1 + random.nextInt(11), 0, 50).toArray();
      float[] weights = gaussian(filters * taps.length, random);
      float[] source = gaussian(count + 53, random);
      float[] out = gaussian(2 + filters * (count + 1), random);
      kernels.filter(weights, source, 3, taps, count, out, 2, count + 1);
      double worst = 0;
      for (int f = 0; f < filters; f++) {
        for (int x = 0; x < count; x++) {
          double sum = 0;
          for (int t = 0; t < taps.length; t++) {
            sum += weights[f * taps.length + t] * source[3 + taps[t] + x];
          }
          worst = Math.max(worst, Math.abs(sum - out[2 + f * (count + 1) + x]));
        }
      }
      assertThat(worst).isLessThan(1e-4);
    }
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void differenceAndSignBits(Kernels kernels) {
    float[] source = gaussian(400, random);
    float[] plain = new float[130];
    float[] rooted = new float[130];
    int[] codes = new int[129];
    kernels.difference(source, 7, 1, 128, false, plain, 2);
    kernels.difference(source, 7, 1, 128, true, rooted, 2);
    kernels.signBits(source, 5, 2, 140, 128, 0.25f, codes, 1);
    for (int x = 0; x < 128; x++) {
      float d = source[7 + x] - source[1 + x];
      assertThat(plain[2 + x]).isEqualTo(d);
      assertThat(rooted[2 + x]).isEqualTo(Math.signum(d) * (float) Math.sqrt(Math.abs(d)));
      assertThat(codes[1 + x])
          .isEqualTo((source[5 + x] > 0.25f ? 1 : 0) + (source[145 + x] > 0.25f ? 2 : 0));
    }
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void neighbourBitsCountTiesAsOne(Kernels kernels) {
    float[] source = TestPlanes.of(1300, 1, (x, y) -> random.nextInt(3)).values();
    int[] codes = new int[1152];
    kernels.neighbourBits(
        source,
        20,
        10,
        new int[] {1, -11},
        new float[] {1, 0, 0, 0, 0.5f, 0.125f, 0.125f, 0.25f},
        codes.length,
        codes);
    for (int x = 0; x < codes.length; x++) {
      double between =
          0.5 * source[x + 9] + 0.125 * (source[x + 10] + source[x + 19]) + 0.25 * source[x + 20];
      assertThat(codes[x])
          .isEqualTo(
              (source[x + 21] >= source[x + 20] ? 1 : 0) + (between >= source[x + 20] ? 2 : 0));
    }
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void leastRanksRowsAndBreaksTiesByRow(Kernels kernels) {
    for (int rows : new int[] {1, 2, 5, 32, 33}) {
      float[] planes = TestPlanes.of(70, rows, (x, y) -> random.nextInt(20) - 10).values();
      int[][] ranked = new int[Math.min(rows, 5)][64];
      kernels.least(planes, rows, 70, 64, ranked);
      for (int x = 0; x < 64; x++) {
        int column = x;
        List<Integer> sorted =
            IntStream.range(0, rows)
                .boxed()
                .sorted(Comparator.comparingDouble(r -> planes[r * 70 + column]))
                .toList();
        assertThat(Arrays.stream(ranked).map(rank -> rank[column]))
            .containsExactlyElementsOf(sorted.subList(0, ranked.length));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void unitColumns(Kernels kernels) {
    float[] planes = new float[140];
    planes[5] = 3;
    planes[75] = -4;
    float[] expected = new float[140];
    expected[5] = 0.6f;
    expected[75] = -0.8f;
    kernels.unitColumns(planes, 2, 70, 64);
    assertThat(planes).containsExactly(expected, within(1e-6f));
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void transpose(Kernels kernels) {
    float[] planes = gaussian(128 * 200, random);
    float[] out = new float[128 * 192];
    float[] expected = new float[out.length];
    for (int i = 0; i < out.length; i++) {
      expected[i] = planes[i % 128 * 200 + i / 128];
    }
    kernels.transpose(planes, 128, 200, 192, out);
    assertThat(out).isEqualTo(expected);
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void dotsDoNotChangeAsTheJitWarmsUp(Kernels kernels) {
    byte[] matrix = new byte[8 * 256];
    random.nextBytes(matrix);
    float[] vector = gaussian(256, random);
    float[] cold = new float[8];
    float[] warm = new float[8];
    kernels.dots(matrix, 0, 8, 256, vector, 0, cold);
    for (int round = 0; round < 200_000; round++) {
      kernels.dots(matrix, 0, 8, 256, vector, 0, warm);
    }
    assertThat(warm).isEqualTo(cold);
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void nibbleSums(Kernels kernels) {
    for (int width : new int[] {Kernels.BLOCK, 3 * Kernels.BLOCK}) {
      byte[] table = new byte[20 * width + Kernels.BLOCK];
      random.nextBytes(table);
      int[] rows = IntStream.of(19, 0, 7, 7, 12, 3).map(row -> row * width).toArray();
      float[] weights = gaussian(rows.length, random);
      float[] out = gaussian(2 * width, random);
      float[] expected = out.clone();
      kernels.nibbleSums(table, width, rows, weights, 5, out);
      for (int i = 0; i < 5; i++) {
        for (int c = 0; c < width; c++) {
          expected[c] += weights[i] * (float) table[rows[i] + c];
          expected[width + c] += weights[i] * (float) Math.floorMod(table[rows[i] + c], 16);
        }
      }
      assertThat(out).containsExactly(expected, within(1e-3f));
    }
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void dotsAreExactForWholeNumbers(Kernels kernels) {
    for (int columns : new int[] {1, 7, 16, 45, 1000}) {
      int rows = 1 + random.nextInt(9);
      byte[] matrix = new byte[3 + rows * columns];
      random.nextBytes(matrix);
      float[] vector = TestPlanes.of(columns + 2, 1, (x, y) -> random.nextInt(255) - 127).values();
      float[] out = gaussian(rows, random);
      kernels.dots(matrix, 3, rows, columns, vector, 2, out);
      for (int r = 0; r < rows; r++) {
        int row = 3 + r * columns;
        assertThat(out[r])
            .isEqualTo(
                (float)
                    IntStream.range(0, columns)
                        .map(c -> matrix[row + c] * (int) vector[2 + c])
                        .sum());
      }
    }
  }
}
