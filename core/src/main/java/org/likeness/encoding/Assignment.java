package org.likeness.encoding;

import java.util.Arrays;
import java.util.List;
import org.likeness.descriptor.PixelVectors;
import org.likeness.image.Scratch;
import org.likeness.kernel.Kernels;

/** Which vectors go to each codeword, and with what weight. Immutable. */
public final class Assignment {
  /** Word k's entries are those from starts[k] up to starts[k + 1]. */
  private final int[] starts;

  private final int[] rowOffsets;
  private final float[] weights;

  private Assignment(int[] starts, int[] rowOffsets, float[] weights) {
    this.starts = starts;
    this.rowOffsets = rowOffsets;
    this.weights = weights;
  }

  /** Gives each vector to its nearest codewords, one for each weight. */
  public static Assignment of(
      PixelVectors vectors, Codebook codebook, List<Double> rankWeights, Scratch scratch) {
    int[][] nearest = codebook.nearest(vectors, rankWeights.size(), scratch);
    int count = vectors.count();
    int width = vectors.width();
    // A counting sort, so that each word's sum can then be held in registers.
    int[] starts = new int[codebook.size() + 1];
    for (int[] words : nearest) {
      for (int i = 0; i < count; i++) {
        starts[words[i]]++;
      }
    }
    for (int k = 1; k < starts.length; k++) {
      starts[k] += starts[k - 1];
    }
    int[] rowOffsets = new int[nearest.length * count];
    float[] weights = new float[rowOffsets.length];
    for (int rank = 0; rank < nearest.length; rank++) {
      int[] words = nearest[rank];
      float weight = rankWeights.get(rank).floatValue();
      for (int i = 0; i < count; i++) {
        int place = --starts[words[i]];
        rowOffsets[place] = i * width;
        weights[place] = weight;
      }
    }
    return new Assignment(starts, rowOffsets, weights);
  }

  /** Σ w over a word's vectors. */
  public float weight(int word) {
    float sum = 0;
    for (int i = starts[word]; i < starts[word + 1]; i++) {
      sum += weights[i];
    }
    return sum;
  }

  /** Fills {@code out} with Σ w·v over a word's vectors, given {@link PixelVectors#rows}. */
  public void sum(int word, float[] rows, float[] out) {
    int from = starts[word];
    int to = starts[word + 1];
    if (from == to) {
      Arrays.fill(out, 0);
    } else {
      Kernels.ACTIVE.filter(
          Arrays.copyOfRange(weights, from, to),
          rows,
          0,
          Arrays.copyOfRange(rowOffsets, from, to),
          out.length,
          out,
          0,
          0);
    }
  }
}
