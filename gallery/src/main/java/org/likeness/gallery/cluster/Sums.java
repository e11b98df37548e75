package org.likeness.gallery.cluster;

import java.util.HashSet;
import java.util.Set;
import org.likeness.kernel.Norms;
import org.likeness.template.Template;

/**
 * What average linkage needs to know of a group. Not thread-safe.
 *
 * <p>A pair scores ½[(u·v − μᵤ)/σᵤ + (u·v − μᵥ)/σᵥ], which is linear in each face. So the mean over
 * all pairs of two groups follows from each group's Σv, Σv/σ and Σμ/σ.
 */
final class Sums {
  private final float[] vectors;
  private final float[] weighted;
  private final Set<Integer> photos = new HashSet<>();
  private double offsets;
  private int size = 1;

  Sums(Template face, int photo) {
    vectors = face.vector();
    weighted = face.query();
    Norms.scale(weighted, 0, weighted.length, face.scale() / face.cohortDeviation());
    offsets = face.cohortMean() / face.cohortDeviation();
    photos.add(photo);
  }

  int size() {
    return size;
  }

  /** The mean score of a face of this group with a face of the other. */
  double meanScore(Sums other) {
    double products = 0;
    for (int i = 0; i < vectors.length; i++) {
      products += weighted[i] * other.vectors[i] + vectors[i] * other.weighted[i];
    }
    return (products / size / other.size - offsets / size - other.offsets / other.size) / 2;
  }

  /** How many photos show a face of each group. */
  long photosWith(Sums smaller) {
    return smaller.photos.stream().filter(photos::contains).count();
  }

  void absorb(Sums other) {
    for (int i = 0; i < vectors.length; i++) {
      vectors[i] += other.vectors[i];
      weighted[i] += other.weighted[i];
    }
    offsets += other.offsets;
    size += other.size;
    photos.addAll(other.photos);
  }
}
