package org.likeness.training.descriptor;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.likeness.descriptor.CellDifferences;
import org.likeness.descriptor.DiscriminantFilters;
import org.likeness.descriptor.PixelDifferences;
import org.likeness.image.Grid;
import org.likeness.image.Plane;
import org.likeness.image.Scratch;
import org.likeness.training.linalg.Matrix;
import org.likeness.training.linalg.Moments;
import org.likeness.training.linalg.Symmetric;
import org.likeness.training.subspace.Classes;
import org.likeness.training.subspace.Scatter;

/**
 * Learns a cell's F and G by alternating Fisher criteria: Low's equations 3 and 4. The images are
 * streamed once into two moment matrices of side D₁·D₂, which give every scatter matrix of every
 * alternation. Immutable and thread-safe.
 *
 * @param filters D₁′, the number of filters kept
 * @param samplings D₂′, the number of soft samplings kept
 * @param alternations T
 * @param ridge the share of the mean within-class variance that is added to each axis's
 * @param samples about how many difference matrices a cell learns from; 0 for all
 */
public record FisherFilters(
    int filters, int samplings, int alternations, double ridge, int samples) {
  /** With fewer pixel positions than this, a cell's filters would be those positions' alone. */
  private static final int LEAST_POSITIONS = 16;

  /** F and G for one cell of the images. */
  public DiscriminantFilters learn(
      List<Plane> images, Classes people, PixelDifferences form, Grid.Cell cell, long seed) {
    int wanted =
        samples == 0
            ? cell.area()
            : Math.clamp(
                samples / images.size(), Math.min(LEAST_POSITIONS, cell.area()), cell.area());
    int[] pixels =
        new SplittableRandom(seed).ints(0, cell.area()).distinct().limit(wanted).sorted().toArray();
    Scatter moments = moments(images, people, form, cell, pixels);
    int rows = form.rows();
    int columns = form.neighbours();
    Symmetric mixing = Symmetric.of(columns, (r, c) -> r == c ? 1 : 0);
    for (int t = 1; ; t++) {
      Matrix f = solve(moments, rows, columns, mixing, 1, filters);
      Matrix g = solve(moments, columns, 1, f.scatter(), columns, samplings);
      if (t >= alternations) {
        return new DiscriminantFilters(f.flat(), g.flat());
      }
      mixing = g.scatter();
    }
  }

  /** Means are per pixel position, as in the paper. */
  private static Scatter moments(
      List<Plane> images, Classes people, PixelDifferences form, Grid.Cell cell, int[] pixels) {
    int length = form.rows() * form.neighbours();
    Moments within = new Moments(length);
    Moments between = new Moments(length);
    float[][] total = new float[pixels.length][length];
    Scratch scratch = new Scratch();
    for (int[] members : people.members()) {
      // Welford: image k adds (k − 1)/k times its squared distance from the mean of those before.
      float[][] means = new float[pixels.length][length];
      for (int k = 1; k <= members.length; k++) {
        CellDifferences differences = form.of(images.get(members[k - 1]), cell, scratch);
        for (int p = 0; p < pixels.length; p++) {
          float[] matrix = new float[length];
          differences.matrix(pixels[p], matrix);
          update(matrix, k, means[p], total[p]);
          if (k > 1) {
            within.add(matrix);
          }
        }
      }
      Arrays.stream(new Matrix(means).scaleRows(p -> Math.sqrt(members.length)).values())
          .forEach(between::add);
    }
    return new Scatter(
        within.sum(), between.sum().plus(-1.0 / images.size(), new Matrix(total).scatter()));
  }

  private static void update(float[] matrix, int k, float[] mean, float[] total) {
    float step = 1f / k;
    float weight = (float) Math.sqrt(1 - step);
    for (int i = 0; i < matrix.length; i++) {
      float deviation = matrix[i] - mean[i];
      total[i] += matrix[i];
      mean[i] += step * deviation;
      matrix[i] = weight * deviation;
    }
  }

  /** The leading Fisher directions along one side of the matrices, the other being held. */
  private Matrix solve(
      Scatter moments, int size, int stride, Symmetric held, int heldStride, int keep) {
    Symmetric within = contract(moments.within(), size, stride, held, heldStride);
    Symmetric between = contract(moments.between(), size, stride, held, heldStride);
    return between.eigen(within.shrunk(ridge)).vectors().top(keep).unitRows();
  }

  /** S[i][j] = Σ M[(i, a)][(j, b)] · H[a][b]. */
  private static Symmetric contract(
      Symmetric moments, int size, int stride, Symmetric held, int heldStride) {
    return Symmetric.of(
        size,
        (i, j) -> {
          double sum = 0;
          for (int a = 0; a < held.size(); a++) {
            for (int b = 0; b < held.size(); b++) {
              sum +=
                  moments.at(i * stride + a * heldStride, j * stride + b * heldStride)
                      * held.at(a, b);
            }
          }
          return sum;
        });
  }
}
