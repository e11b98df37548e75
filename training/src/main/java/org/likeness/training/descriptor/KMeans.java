package org.likeness.training.descriptor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.likeness.descriptor.PixelVectors;
import org.likeness.descriptor.Scratch;
import org.likeness.encoding.Codebook;
import org.likeness.kernel.Kernels;

/** Lloyd's k-means, from randomly chosen samples. */
public final class KMeans {
  /** Samples searched at a time, so that their distances stay in the cache. */
  private static final int CHUNK = 256;

  private KMeans() {}

  /** A codebook of {@code words} means. A word that nothing is nearest to restarts at a sample. */
  public static Codebook learn(float[][] samples, int words, int iterations, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int dimensions = samples[0].length;
    int width = Kernels.padded(dimensions + 1);
    List<PixelVectors> chunks = new ArrayList<>();
    for (int from = 0; from < samples.length; from += CHUNK) {
      chunks.add(
          PixelVectors.of(
              Arrays.copyOfRange(samples, from, Math.min(samples.length, from + CHUNK))));
    }
    List<float[]> rows = chunks.stream().map(chunk -> chunk.rows(width, new Scratch())).toList();
    Scratch scratch = new Scratch();
    float[] sums = new float[words * width];
    float[] means = new float[words * dimensions];
    for (int iteration = 0; ; iteration++) {
      for (int k = 0; k < words; k++) {
        float count = sums[k * width + dimensions];
        float[] restart = samples[random.nextInt(samples.length)];
        for (int d = 0; d < dimensions; d++) {
          means[k * dimensions + d] = count > 0 ? sums[k * width + d] / count : restart[d];
        }
      }
      Codebook codebook = new Codebook(dimensions, means);
      if (iteration == iterations) {
        return codebook;
      }
      Arrays.fill(sums, 0);
      for (int c = 0; c < chunks.size(); c++) {
        int[] nearest = codebook.nearest(chunks.get(c), 1, scratch)[0];
        Kernels.ACTIVE.scatterAdd(rows.get(c), chunks.get(c).count(), width, nearest, 1, sums);
      }
    }
  }
}
