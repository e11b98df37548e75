package org.likeness.descriptor;

import org.likeness.image.Plane;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/** Labels each pixel by a few yes-or-no tests of its surroundings. Immutable and thread-safe. */
public sealed interface BinaryDescriptor permits Lbp, Lpq, Bsif {
  /** The number of different labels. */
  int labels();

  /** The label of each pixel. */
  CodeImage describe(Plane image);

  /** Writes the descriptor, starting with its kind. */
  void write(ModelOutput out);

  /** Reads what {@link #write} wrote. */
  static BinaryDescriptor read(ModelInput in) {
    String kind = in.text();
    return switch (kind) {
      case Lbp.KIND -> new Lbp(in.integer(), in.real());
      case Lpq.KIND -> new Lpq(in.integer(), in.real(), in.floats());
      case Bsif.KIND -> new Bsif(in.integer(), in.floats(), in.flag());
      default -> throw new IllegalArgumentException("unknown descriptor " + kind);
    };
  }
}
