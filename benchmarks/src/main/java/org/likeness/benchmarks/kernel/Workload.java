package org.likeness.benchmarks.kernel;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.likeness.benchmarks.measure.Race;
import org.likeness.benchmarks.measure.Timings;
import org.likeness.image.Taps;
import org.likeness.kernel.FernKernel;
import org.likeness.kernel.Kernels;

/**
 * A kernel on made-up numbers. Not thread-safe.
 *
 * @param amount what one call does, in the roof's unit
 */
record Workload(String name, Roof roof, double amount, Runnable call) {
  private static final Kernels KERNELS = Kernels.ACTIVE;
  private static final int ROWS = 16;
  private static final int COUNT = 256;

  /** Calls between two looks at the clock. */
  private static final int CALLS = 100;

  /** Each kernel, on data that fits the first-level cache, and the search on data that does not. */
  static List<Workload> all() {
    float[] planes = noise((ROWS + 2) * COUNT);
    float[] out = new float[ROWS * COUNT];
    int[] codes = new int[ROWS * COUNT];
    int[] taps = Taps.square(7, COUNT);
    float[] filters = noise(8 * taps.length);
    int[] corners = Taps.square(3, COUNT);
    float[] weights = noise(4 * corners.length);
    int[][] ranked = new int[4][COUNT];
    float[] columns = noise(ROWS * COUNT);
    int plane = Float.BYTES * COUNT;
    return List.of(
        new Workload(
            "`filter`",
            Roof.FMA,
            2.0 * filters.length * COUNT,
            () -> KERNELS.filter(filters, planes, 0, taps, COUNT, out, 0, COUNT)),
        dots("`dots`, in the cache", Roof.FMA, 64),
        dots("`dots`, from memory", Roof.MEMORY, Roof.BEYOND_CACHE / COUNT),
        nibbleSums(),
        new Workload(
            "`difference`, with roots",
            Roof.CACHE,
            3 * 8 * plane,
            () -> KERNELS.difference(planes, 0, COUNT, 8 * COUNT, true, out, 0)),
        new Workload(
            "`signBits`",
            Roof.CACHE,
            (8 + 1) * 2 * plane,
            () -> KERNELS.signBits(planes, 0, 8, 2 * COUNT, 2 * COUNT, 0, codes, 0)),
        new Workload(
            "`neighbourBits`",
            Roof.CACHE,
            (4 * corners.length + 2) * 4 * plane,
            () -> KERNELS.neighbourBits(planes, COUNT, COUNT, corners, weights, 4 * COUNT, codes)),
        new Workload(
            "`least`, 4 of 16",
            Roof.CACHE,
            (ROWS + ranked.length) * plane,
            () -> KERNELS.least(planes, ROWS, COUNT, COUNT, ranked)),
        new Workload(
            "`unitColumns`",
            Roof.CACHE,
            2 * ROWS * plane,
            () -> KERNELS.unitColumns(columns, ROWS, COUNT, COUNT)),
        new Workload(
            "`transpose`",
            Roof.CACHE,
            2 * ROWS * plane,
            () -> KERNELS.transpose(planes, 64, 64, 64, out)),
        sift());
  }

  private static Workload dots(String name, Roof roof, int rows) {
    byte[] matrix = new byte[rows * COUNT];
    Arrays.fill(matrix, (byte) 1);
    float[] query = noise(COUNT);
    float[] out = new float[rows];
    return new Workload(
        name,
        roof,
        roof == Roof.FMA ? 2 * matrix.length : matrix.length,
        () -> KERNELS.dots(matrix, 0, rows, COUNT, query, 0, out));
  }

  private static Workload nibbleSums() {
    int width = Kernels.BLOCK;
    byte[] table = new byte[(COUNT + 1) * width];
    new Random(1).nextBytes(table);
    int[] rows = Taps.line(COUNT, width);
    float[] weights = noise(COUNT);
    float[] out = new float[2 * width];
    return new Workload(
        "`nibbleSums`",
        Roof.FMA,
        2 * out.length * COUNT,
        () -> KERNELS.nibbleSums(table, width, rows, weights, COUNT, out));
  }

  /** Every window passes all ferns but the last, so that none ends early. */
  private static Workload sift() {
    int ferns = 16;
    int windows = 1024;
    Random random = new Random(1);
    byte[] values = new byte[8 * windows];
    for (int i = 0; i < values.length; i++) {
      values[i] = (byte) random.nextInt(128);
    }
    int[] comparisons = new int[3 * FernKernel.DEPTH * ferns];
    Arrays.setAll(comparisons, i -> i % 3 == 2 ? 0 : random.nextInt(6 * windows));
    byte[] leaves = new byte[(ferns << FernKernel.DEPTH) + FernKernel.SLACK];
    Arrays.fill(leaves, (ferns - 1) << FernKernel.DEPTH, leaves.length, (byte) -1);
    return new Workload(
        "`sift`, 16 ferns",
        Roof.CACHE,
        2 * FernKernel.DEPTH * ferns * windows,
        () -> FernKernel.ACTIVE.sift(values, windows, comparisons, leaves));
  }

  private static float[] noise(int count) {
    Random random = new Random(count);
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = random.nextFloat(-1, 1);
    }
    return values;
  }

  /** Enters a race on one thread. */
  Timings enter(Race race) {
    return race.add(
        () -> {
          for (int i = 0; i < calls(); i++) {
            call.run();
          }
          return this;
        });
  }

  /** Thousands of millions of the roof's unit a second, from the timings of {@link #enter}. */
  double rate(Timings timings) {
    return amount * calls() / timings.millis() / 1e6;
  }

  private int calls() {
    return roof == Roof.MEMORY ? 1 : CALLS;
  }
}
