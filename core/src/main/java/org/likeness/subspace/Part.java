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
 * @param unit false to leave the result at its own length, for a later layer to sum
 * @param weight the cosine's weight; a negative one counts against a match
 */
public record Part(
    int offset, int length, @Nullable Subspace projection, boolean unit, double weight) {
  /** A term whose result is scaled to its length. */
  public Part(int offset, int length, @Nullable Subspace projection, double weight) {
    this(offset, length, projection, true, weight);
  }

  /** The length of the result. */
  public int outputs() {
    return projection == null ? length : projection.outputs();
  }

  /** The same term with another weight. */
  public Part weighted(double newWeight) {
    return new Part(offset, length, projection, unit, newWeight);
  }

  /** The result for each vector. */
  public float[][] apply(float[][] vectors) {
    float[][] out =
        projection == null
            ? Arrays.stream(vectors)
                .map(v -> Arrays.copyOfRange(v, offset, offset + length))
                .toArray(float[][]::new)
            : projection.apply(vectors, offset);
    for (int i = 0; unit && i < out.length; i++) {
      Norms.toLength(out[i], 0, out[i].length, Math.sqrt(Math.abs(weight)));
    }
    return out;
  }

  /** Writes the term. */
  public void write(ModelOutput out) {
    out.integer(offset);
    out.integer(length);
    out.optional(projection, Subspace::write);
    out.flag(unit);
    out.real(weight);
  }

  /** Reads what {@link #write} wrote. */
  public static Part read(ModelInput in) {
    return new Part(in.integer(), in.integer(), in.optional(Subspace::read), in.flag(), in.real());
  }
}
