package org.likeness.kernel;

/**
 * Runs a cascade of ferns over a run of neighbouring windows. Implementations are stateless, and
 * give identical results.
 */
public interface FernKernel {
  /** The comparisons in a fern. Its 16 leaves fit the narrowest vector. */
  int DEPTH = 4;

  /** How many bytes may be read past the last window and past the last fern's leaves. */
  int SLACK = 64;

  /** The fastest implementation that this JVM can run. */
  FernKernel ACTIVE = VectorSupport.ENABLED ? new VectorFernKernel() : new ScalarFernKernel();

  /**
   * Scores windows 0 to {@code count - 1}, and lists those whose score never falls below zero. Each
   * fern adds the leaf that its comparisons pick, the first being the highest bit. Scores stop at
   * 127.
   *
   * @param values numbers from 0 to 127
   * @param comparisons triples (a, b, t); window i's bit is values[i + a] − values[i + b] &gt; t
   * @return 128 × window + score for each survivor, in order
   */
  int[] sift(byte[] values, int count, int[] comparisons, byte[] leaves);
}
