package org.likeness.benchmarks.kernel;

import java.util.Arrays;
import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorSpecies;
import org.likeness.benchmarks.descriptor.PeakBenchmark;
import org.likeness.benchmarks.measure.Effort;

/** What limits a kernel on one core. */
enum Roof {
  FMA("**FMA peak**", "GFLOPS"),
  CACHE("**Copying in the first-level cache**", "GB/s"),
  MEMORY("**Reading memory**", "GB/s");

  /** The bytes of a million templates, which no core's cache holds. */
  static final int BEYOND_CACHE = Effort.either(1 << 28, 1 << 16);

  private static final VectorSpecies<Byte> BYTES = ByteVector.SPECIES_PREFERRED;

  final String unit;
  private final String label;

  Roof(String label, String unit) {
    this.label = label;
    this.unit = unit;
  }

  /** Work that meets this limit and no other. */
  Workload workload() {
    return switch (this) {
      case FMA -> {
        PeakBenchmark peak = new PeakBenchmark();
        float[] sink = new float[1];
        yield new Workload(
            label, this, 2 * PeakBenchmark.MULTIPLY_ADDS, () -> sink[0] = peak.peak());
      }
      case CACHE -> {
        byte[] bytes = new byte[1 << 14];
        int half = bytes.length / 2;
        yield new Workload(
            label, this, bytes.length, () -> System.arraycopy(bytes, 0, bytes, half, half));
      }
      case MEMORY -> {
        byte[] bytes = new byte[BEYOND_CACHE];
        Arrays.fill(bytes, (byte) 1);
        yield new Workload(label, this, bytes.length, () -> sum(bytes));
      }
    };
  }

  // Short calls are compiled sooner than one long loop.
  private static void sum(byte[] bytes) {
    for (int from = 0; from < bytes.length; from += 1 << 12) {
      sum(bytes, from, from + (1 << 12));
    }
  }

  private static void sum(byte[] bytes, int from, int to) {
    ByteVector sum = ByteVector.zero(BYTES);
    for (int at = from; at < to; at += BYTES.length()) {
      sum = sum.add(ByteVector.fromArray(BYTES, bytes, at));
    }
    sum.intoArray(bytes, 0);
  }
}
