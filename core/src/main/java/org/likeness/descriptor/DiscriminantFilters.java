package org.likeness.descriptor;

import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/**
 * What DFD and CDLFD learn for a cell. The arrays are shared: do not write to them.
 *
 * @param f the filters F, one after another, each of D₁ weights
 * @param g the soft samplings G, one after another, each of D₂ weights
 */
public record DiscriminantFilters(float[] f, float[] g) {
  /** Writes both matrices. */
  public void write(ModelOutput out) {
    out.floats(f);
    out.floats(g);
  }

  /** Reads what {@link #write} wrote. */
  public static DiscriminantFilters read(ModelInput in) {
    return new DiscriminantFilters(in.floats(), in.floats());
  }
}
