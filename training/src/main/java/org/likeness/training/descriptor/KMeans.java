package org.likeness.training.descriptor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.likeness.descriptor.PixelVectors;
import org.likeness.encoding.Assignment;
import org.likeness.encoding.Codebook;
import org.likeness.image.Scratch;

/** Lloyd's k-means, from randomly chosen samples. */
public final class KMeans {
  /** Samples searched at a time, so that their distances stay in the cache. */
  private static final int CHUNK = 1024;

  private KMeans() {}

  /** A codebook of {@code words} means. A word that nothing is nearest to restarts at a sample. */
  public static Codebook learn(float[][] samples, int words, int iterations, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int dimensions = samples[0].length;

    List<PixelVectors> chunks = new ArrayList<>();
    for (int from = 0; from < samples.length; from += CHUNK) {
      chunks.add(
          PixelVectors.of(
              Arrays.copyOfRange(samples, from, Math.min(samples.length, from + CHUNK))));
    }
    List<float[]> rows = chunks.stream().map(chunk -> chunk.rows(new Scratch())).toList();
    int width = chunks.getFirst().width();
    float[] sum = new float[width];
    Scratch scratch = new Scratch();
    float[][] sums = new float[words][width];
    float[] means = new float[words * dimensions];
    for (int iteration = 0; ; iteration++) {
      for (int k = 0; k < words; k++) {
        float count = sums[k][dimensions];
        float[] restart = samples[random.nextInt(samples.length)];
        for (int d = 0; d < dimensions; d++) {
          means[k * dimensions + d] = count > 0 ? sums[k][d] / count : restart[d];
        }
        Arrays.fill(sums[k], 0);
      }
      Codebook codebook = new Codebook(dimensions, means);
      if (iteration == iterations) {
        return codebook;
      }
      for (int c = 0; c < chunks.size(); c++) {
        Assignment assignment = Assignment.of(chunks.get(c), codebook, List.of(1.0), scratch);
        for (int k = 0; k < words; k++) {
          assignment.sum(k, rows.get(c), sum);
          for (int d = 0; d < width; d++) {
            sums[k][d] += sum[d];
          }
        }
      }
    }
  }
}
