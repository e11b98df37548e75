package org.likeness.pipeline;

import java.util.List;
import org.likeness.align.View;
import org.likeness.encoding.Features;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;
import org.likeness.subspace.Part;

/**
 * One descriptor on one view of the face, and the terms that it gives. Immutable and thread-safe.
 *
 * @param name for people, such as {@code bsif-7@eye}
 */
public record Branch(String name, View view, Features features, List<Part> parts) {
  /** Copies the parts. */
  public Branch {
    parts = List.copyOf(parts);
  }

  void write(ModelOutput out) {
    out.text(name);
    view.write(out);
    features.write(out);
    out.list(parts, Part::write);
  }

  static Branch read(ModelInput in) {
    return new Branch(in.text(), View.read(in), Features.read(in), in.list(Part::read));
  }
}
