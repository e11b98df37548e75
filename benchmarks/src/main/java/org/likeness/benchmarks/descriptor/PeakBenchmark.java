package org.likeness.benchmarks.descriptor;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The core's peak rate of multiply-adds: ten independent chains, with no memory access. */
@State(Scope.Thread)
public class PeakBenchmark {
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final int ROUNDS = 2000;

  /** Of one call. */
  public static final double MULTIPLY_ADDS = 10.0 * ROUNDS * FLOATS.length();

  private final float[] seeds = {0.5f, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10};

  /** Runs the chains. */
  @Benchmark
  public float peak() {
    FloatVector half = FloatVector.broadcast(FLOATS, seeds[0]);
    FloatVector a = half.add(seeds[1]);
    FloatVector b = half.add(seeds[2]);
    FloatVector c = half.add(seeds[3]);
    FloatVector d = half.add(seeds[4]);
    FloatVector e = half.add(seeds[5]);
    FloatVector f = half.add(seeds[6]);
    FloatVector g = half.add(seeds[7]);
    FloatVector h = half.add(seeds[8]);
    FloatVector i = half.add(seeds[9]);
    FloatVector j = half.add(seeds[10]);
    for (int round = 0; round < ROUNDS; round++) {
      a = half.fma(half, a);
      b = half.fma(half, b);
      c = half.fma(half, c);
      d = half.fma(half, d);
      e = half.fma(half, e);
      f = half.fma(half, f);
      g = half.fma(half, g);
      h = half.fma(half, h);
      i = half.fma(half, i);
      j = half.fma(half, j);
    }
    return a.add(b)
        .add(c)
        .add(d)
        .add(e)
        .add(f)
        .add(g)
        .add(h)
        .add(i)
        .add(j)
        .reduceLanes(VectorOperators.ADD);
  }
}
