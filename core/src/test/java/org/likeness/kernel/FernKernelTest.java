package org.likeness.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FernKernelTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 7, 64, 65, 3001})
  void bothKernelsAgreeWithTheDefinition(int count) {
    Random random = new Random(count);
    byte[] values = new byte[count + 200 + FernKernel.SLACK];
    for (int i = 0; i < values.length; i++) {
      values[i] = (byte) (random.nextInt(4) == 0 ? 127 * random.nextInt(2) : random.nextInt(128));
    }
    for (int ferns : new int[] {0, 1, 3, 20}) {
      int[] comparisons = new int[3 * FernKernel.DEPTH * ferns];
      Arrays.setAll(comparisons, i -> i % 3 < 2 ? random.nextInt(200) : random.nextInt(-128, 128));
      byte[] leaves = new byte[16 * ferns + FernKernel.SLACK];
      for (int i = 0; i < leaves.length; i++) {
        leaves[i] = (byte) (i % 7 == 0 ? random.nextInt(-128, 128) : random.nextInt(-20, 40));
      }
      int[] expected = naive(values, count, comparisons, leaves);

      assertThat(new ScalarFernKernel().sift(values, count, comparisons, leaves))
          .isEqualTo(expected);
      assertThat(new VectorFernKernel().sift(values, count, comparisons, leaves))
          .isEqualTo(expected);
      if (count > 1000) {
        assertThat(expected).isNotEmpty();
      }
    }
  }

  private static int[] naive(byte[] values, int count, int[] comparisons, byte[] leaves) {
    IntStream.Builder survivors = IntStream.builder();
    for (int window = 0; window < count; window++) {
      int score = 0;
      for (int fern = 0; fern < comparisons.length / 12 && score >= 0; fern++) {
        int leaf = 0;
        for (int at = 12 * fern; at < 12 * fern + 12; at += 3) {
          int difference = values[window + comparisons[at]] - values[window + comparisons[at + 1]];
          leaf = 2 * leaf + (difference > comparisons[at + 2] ? 1 : 0);
        }
        score = Math.min(127, score + leaves[16 * fern + leaf]);
      }
      if (score >= 0) {
        survivors.add(128 * window + score);
      }
    }
    return survivors.build().toArray();
  }
}
