package org.likeness.subspace;

import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/** A learned linear map of features. Immutable and thread-safe. */
public sealed interface Subspace permits Projection, SparseProjection, WithRemainder {
  /** The length of a result. */
  int outputs();

  /** Maps the stretch of each vector that starts at {@code offset}. */
  float[][] apply(float[][] vectors, int offset);

  /** Writes the map, starting with its kind. */
  void write(ModelOutput out);

  /** Reads what {@link #write} wrote. */
  static Subspace read(ModelInput in) {
    String kind = in.text();
    return switch (kind) {
      case Projection.KIND -> Projection.read(in);
      case SparseProjection.KIND -> SparseProjection.read(in);
      case WithRemainder.KIND ->
          new WithRemainder(read(in), in.bytes(), in.floats(), (float) in.real());
      default -> throw new IllegalArgumentException("unknown subspace " + kind);
    };
  }
}
