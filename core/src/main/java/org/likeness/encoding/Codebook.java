package org.likeness.encoding;

import org.likeness.descriptor.PixelVectors;
import org.likeness.image.Scratch;
import org.likeness.image.Taps;
import org.likeness.kernel.Kernels;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/** K codewords, and the search for the nearest ones. Immutable and thread-safe. */
public final class Codebook {
  private final int dimensions;
  private final float[] words;

  /** Row k is (−2μₖ, ‖μₖ‖²): its product with (v, 1) is ‖v − μₖ‖² less a constant. */
  private final float[] distance;

  /** Codewords of {@code dimensions} values each, one after another. */
  public Codebook(int dimensions, float[] words) {
    if (dimensions < 1 || words.length == 0 || words.length % dimensions != 0) {
      throw new IllegalArgumentException(
          words.length + " values are no words of length " + dimensions);
    }
    this.dimensions = dimensions;
    this.words = words.clone();
    distance = new float[size() * (dimensions + 1)];
    for (int k = 0; k < size(); k++) {
      for (int d = 0; d < dimensions; d++) {
        distance[k * (dimensions + 1) + d] = -2 * at(k, d);
        distance[k * (dimensions + 1) + dimensions] += at(k, d) * at(k, d);
      }
    }
  }

  /** K, the number of codewords. */
  public int size() {
    return words.length / dimensions;
  }

  /** D, the length of a codeword. */
  public int dimensions() {
    return dimensions;
  }

  /** One value of a codeword. */
  public float at(int word, int dimension) {
    return words[word * dimensions + dimension];
  }

  /** Entry [r][i] is the codeword that is r-th nearest to vector i. A tie goes to the first. */
  public int[][] nearest(PixelVectors vectors, int ranks, Scratch scratch) {
    int count = Kernels.padded(vectors.count());
    int stride = vectors.stride();
    float[] distances = scratch.floats(Scratch.Slot.DISTANCES, size() * stride);
    Kernels.ACTIVE.filter(
        distance,
        vectors.planes(),
        0,
        Taps.line(dimensions + 1, stride),
        count,
        distances,
        0,
        stride);
    int[][] nearest = new int[ranks][count];
    Kernels.ACTIVE.least(distances, size(), stride, count, nearest);
    return nearest;
  }

  /** Writes the codewords. */
  public void write(ModelOutput out) {
    out.integer(dimensions);
    out.floats(words);
  }

  /** Reads what {@link #write} wrote. */
  public static Codebook read(ModelInput in) {
    return new Codebook(in.integer(), in.floats());
  }
}
