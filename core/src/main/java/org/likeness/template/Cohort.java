package org.likeness.template;

import java.util.Arrays;
import org.likeness.kernel.Kernels;
import org.likeness.kernel.Norms;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/**
 * Faces of training people, against which a new face shows how common it is. The mean and deviation
 * of its best dot products with them normalise its scores. Immutable and thread-safe.
 */
public final class Cohort {
  /** No cohort: scores are plain dot products. */
  public static final Cohort NONE = new Cohort(0, new byte[0], new float[0]);

  /** Keeps a blank image, which is equally far from everybody, from dividing by zero. */
  private static final double LEAST_DEVIATION = 1e-3;

  private final int best;
  private final byte[] codes;
  private final float[] scales;

  private Cohort(int best, byte[] codes, float[] scales) {
    this.best = best;
    this.codes = codes;
    this.scales = scales;
  }

  /** A cohort of these vectors, of which each face's {@code best} nearest count. */
  public static Cohort of(float[][] vectors, int best) {
    int dimensions = vectors[0].length;
    byte[] codes = new byte[Math.multiplyExact(vectors.length, dimensions)];
    float[] scales = new float[vectors.length];
    for (int i = 0; i < vectors.length; i++) {
      scales[i] = Norms.quantize(vectors[i], 0, dimensions, codes, i * dimensions);
    }
    return new Cohort(Math.min(best, vectors.length), codes, scales);
  }

  /** Rounds a vector to a template, with its cohort values. */
  public Template template(long modelId, float[] vector, int negativeDimensions, double quality) {
    byte[] rounded = new byte[vector.length];
    float scale = Norms.quantize(vector, 0, vector.length, rounded, 0);
    Template plain =
        new Template(modelId, negativeDimensions, rounded, scale, 0, 1, (float) quality);
    if (best == 0) {
      return plain;
    }
    float[] dots = new float[scales.length];
    Kernels.ACTIVE.dots(codes, 0, dots.length, vector.length, plain.query(), 0, dots);
    for (int i = 0; i < dots.length; i++) {
      dots[i] *= scales[i] * scale;
    }
    Arrays.sort(dots);
    double sum = 0;
    double squares = 0;
    for (int i = dots.length - best; i < dots.length; i++) {
      sum += dots[i];
      squares += (double) dots[i] * dots[i];
    }
    double mean = sum / best;
    double deviation =
        Math.sqrt(Math.max(squares / best - mean * mean, LEAST_DEVIATION * LEAST_DEVIATION));
    return new Template(
        modelId,
        negativeDimensions,
        rounded,
        scale,
        (float) mean,
        (float) deviation,
        (float) quality);
  }

  /** Writes the cohort. */
  public void write(ModelOutput out) {
    out.integer(best);
    out.bytes(codes);
    out.floats(scales);
  }

  /** Reads what {@link #write} wrote. */
  public static Cohort read(ModelInput in) {
    return new Cohort(in.integer(), in.bytes(), in.floats());
  }
}
