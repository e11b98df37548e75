package org.likeness.training.subspace;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.likeness.training.linalg.Matrix;
import org.likeness.training.linalg.Symmetric;

/** The within-class and between-class scatter of some samples, S_w and S_b. Immutable. */
public record Scatter(Symmetric within, Symmetric between) {
  /**
   * Σ wᵢ/nᵢ · Σ (x − mᵢ)(x − mᵢ)ᵀ and Σ wᵢ · (mᵢ − m)(mᵢ − m)ᵀ, where a class of nᵢ samples weighs
   * wᵢ = min(nᵢ, {@code cap}). A cap of 1 gives Ouamane's equation 1.
   */
  public static Scatter of(Matrix samples, Classes classes, int cap) {
    List<float[]> deviations = new ArrayList<>();
    List<float[]> means = new ArrayList<>();
    for (int i = 0; i < classes.size(); i++) {
      Matrix own = classes.rows(i, samples);
      float[] mean = own.mean();
      means.add(mean);
      if (own.rows() > 1) {
        double factor = Math.sqrt(Math.min(1, (double) cap / own.rows()));
        Collections.addAll(deviations, own.copy().subtract(mean).scaleRows(r -> factor).values());
      }
    }
    deviations.add(new float[samples.columns()]);
    Matrix between = Matrix.of(means);
    between
        .subtract(between.mean())
        .scaleRows(i -> Math.sqrt(Math.min(cap, classes.members().get(i).length)));
    return new Scatter(Matrix.of(deviations).scatter(), between.scatter());
  }
}
