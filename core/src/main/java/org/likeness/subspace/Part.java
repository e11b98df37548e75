package org.likeness.subspace;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.likeness.kernel.Norms;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/**
 * One term of a score: a stretch of a vector, projected and scaled to length √|weight|. The dot
 * product of two such results is the weighted cosine. Immutable and thread-safe.
 *
 * @param projection null to take the stretch as it is
 * @param weight the cosine's weight; a negative one counts against a match
 */
public record Part(int offset, int length, @Nullable Subspace projection, double weight) {
  /** The length of the result. */
  public int outputs() {
    return projection == null ? length : projection.outputs();
  }

  /** The same term with another weight. */
  public Part weighted(double newWeight) {
    return new Part(offset, length, projection, newWeight);
  }

  /** The result for each vector. */
  public float[][] apply(float[][] vectors) {
    float[][] out =
        projection == null
            ? Arrays.stream(vectors)
                .map(v -> Arrays.copyOfRange(v, offset, offset + length))
                .toArray(float[][]::new)
            : projection.apply(vectors, offset);
    for (float[] result : out) {
      Norms.toLength(result, 0, result.length, Math.sqrt(Math.abs(weight)));
    }
    return out;
  }

  /** Writes the term. */
  public void write(ModelOutput out) {
    out.integer(offset);
    out.integer(length);
    out.optional(projection, Subspace::write);
    out.real(weight);
  }

  /** Reads what {@link #write} wrote. */
  public static Part read(ModelInput in) {
    return new Part(in.integer(), in.integer(), in.optional(Subspace::read), in.real());
  }
}
