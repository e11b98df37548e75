package org.likeness.training.descriptor;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.likeness.descriptor.DiscriminantFilters;
import org.likeness.descriptor.PixelDifferences;
import org.likeness.descriptor.PixelVectors;
import org.likeness.encoding.Codebook;
import org.likeness.image.Grid;
import org.likeness.image.Plane;
import org.likeness.image.Scratch;

/**
 * Learns a cell's codebook from a sample of its discriminant pixel vectors. Immutable and
 * thread-safe.
 *
 * @param words K
 * @param samples how many vectors are drawn, though never under twenty a word
 * @param unitVectors whether they are scaled to unit length
 */
public record CellCodebooks(int words, int samples, int iterations, boolean unitVectors) {
  /** Vectors taken from an image at least: projecting its cell costs more than drawing from it. */
  private static final int PER_IMAGE = 16;

  /** The codebook for one cell of the images. */
  public Codebook learn(
      List<Plane> images,
      PixelDifferences form,
      Grid.Cell cell,
      DiscriminantFilters filters,
      long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int wanted = Math.max(samples, 20 * words);
    int used = Math.min(images.size(), Math.ceilDiv(wanted, PER_IMAGE));
    List<float[]> drawn = new ArrayList<>();
    Scratch scratch = new Scratch();
    for (int i = 0; i < used; i++) {
      PixelVectors vectors =
          form.of(images.get((int) ((long) i * images.size() / used)), cell, scratch)
              .project(filters, scratch);
      if (unitVectors) {
        vectors.normalize();
      }
      for (int left = Math.ceilDiv(wanted, used); left > 0; left--) {
        drawn.add(vectors.vector(random.nextInt(vectors.count())));
      }
    }
    return KMeans.learn(drawn.toArray(float[][]::new), words, iterations, random.nextLong());
  }
}
