package org.likeness.training;

import java.util.Arrays;
import java.util.List;
import org.likeness.encoding.Features;
import org.likeness.encoding.RegionHistograms;
import org.likeness.image.WeightedPlane;
import org.likeness.training.linalg.Heap;
import org.likeness.training.linalg.Matrix;
import org.likeness.training.subspace.PrincipalAxes;
import org.likeness.work.Parallel;

/**
 * One stretch of a block's features, reduced by PCA. Do not write to the arrays.
 *
 * @param coordinates a row for each face: first those that the axes were fitted on, then the others
 */
record Region(int offset, int length, PrincipalAxes axes, Matrix coordinates) {
  /**
   * Describes every face, and finds the principal axes of each region among the first {@code
   * fitted}.
   */
  static List<Region> of(
      Features features, List<List<WeightedPlane>> crops, int fitted, int dimensions, long seed) {
    int regions = count(features);
    int length = features.length() / regions;
    Heap.require(
        (long) Float.BYTES * features.length() * (crops.size() + 2L * Math.min(dimensions, fitted)),
        crops.size() + " faces of " + features.length() + " features",
        "train on fewer photos, or set fewer words or cells");
    float[][][] rows = new float[regions][crops.size()][];
    Parallel.forEach(
        crops.size(),
        face -> {
          float[] all = features.of(crops.get(face));
          for (int r = 0; r < regions; r++) {
            rows[r][face] =
                regions == 1 ? all : Arrays.copyOfRange(all, r * length, (r + 1) * length);
          }
        });
    return Parallel.map(
        regions,
        r -> {
          Matrix samples = new Matrix(rows[r]);
          PrincipalAxes axes = PrincipalAxes.of(samples.top(fitted), dimensions, seed + r);
          new Matrix(Arrays.copyOfRange(rows[r], fitted, crops.size())).subtract(axes.mean());
          return new Region(r * length, length, axes, axes.coordinates(samples));
        });
  }

  /** How many stretches, each with its own score, the features have. */
  static int count(Features features) {
    return features instanceof RegionHistograms histograms ? histograms.regions().size() : 1;
  }
}
