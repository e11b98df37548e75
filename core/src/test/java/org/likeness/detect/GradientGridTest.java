package org.likeness.detect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.likeness.image.Point;
import org.likeness.image.Similarity;

class GradientGridTest {
  private static final int CELLS = 3;
  private static final int SIDE = 4 * CELLS + 5;

  /** The direction, in eighths of a turn from +x towards +y, of each of a cell's values. */
  private static final int[] DIRECTIONS = {0, 4, 2, 6, 1, 3, 7, 5};

  @Test
  void histogramsAgreeWithTrigonometry() {
    Octaves photo = new Octaves(Textures.noise(40, 40));
    GradientGrid grid = new GradientGrid(CELLS, 4);
    byte[] values = new byte[grid.size()];
    grid.describe(photo, new Similarity(1, 0, 0, 0), new Point(SIDE / 2.0, SIDE / 2.0), values, 0);

    int[] tones = photo.patch(new Similarity(1, 0, 0, 0), SIDE);
    List<double[]> cells =
        IntStream.range(0, CELLS * CELLS).mapToObj(cell -> histogram(tones, cell)).toList();
    double mean = cells.stream().flatMapToDouble(Arrays::stream).sum() / cells.size();
    for (int cell = 0; cell < cells.size(); cell++) {
      double total = Arrays.stream(cells.get(cell)).sum() + mean / 2 + 256;
      for (int i = 0; i < DIRECTIONS.length; i++) {
        double expected = 127 * Math.sqrt(cells.get(cell)[DIRECTIONS[i]] / total);
        assertThat(values[9 * cell + i] + 0.5).isCloseTo(expected, within(0.51));
      }
    }
  }

  private static double[] histogram(int[] tones, int cell) {
    double[] bins = new double[8];
    double eighth = Math.PI / 4;
    for (int y = -3; y <= 3; y++) {
      for (int x = -3; x <= 3; x++) {
        int at = (4 * (cell / CELLS) + 4 + y) * SIDE + 4 * (cell % CELLS) + 4 + x;
        int dx = tones[at + 1] - tones[at - 1];
        int dy = tones[at + SIDE] - tones[at - SIDE];
        double angle = Math.atan2(dy, dx) + 2 * Math.PI;
        int bin = (int) (angle / eighth);
        double weight =
            (4 - Math.abs(x)) * (4 - Math.abs(y)) * Math.hypot(dx, dy) / Math.sin(eighth);
        bins[bin % 8] += weight * Math.sin((bin + 1) * eighth - angle);
        bins[(bin + 1) % 8] += weight * Math.abs(Math.sin(angle - bin * eighth));
      }
    }
    return bins;
  }
}
