package org.likeness.benchmarks.descriptor;

import static org.bytedeco.openblas.global.openblas_nolapack.CblasNoTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasRowMajor;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_sgemm;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.likeness.encoding.CellSignatures;
import org.likeness.image.Border;
import org.likeness.image.Plane;
import org.likeness.image.Taps;
import org.likeness.kernel.Kernels;
import org.likeness.kernel.Norms;

/**
 * The peer for CDLFD at the paper's settings: F, then G, then the distances and the sums, each as
 * an OpenBLAS product, with plain Java between them. The differences come from our own fast kernel.
 */
final class BlasSignatures {
  private static final int SIDE = 16;
  private static final int PIXELS = SIDE * SIDE;
  private static final int TILE = SIDE + 6;
  private static final int PLACES = Kernels.padded((SIDE + 2) * TILE);
  private static final int ROWS = 24;
  private static final int KEPT = 12;
  private static final int MIXES = 5;
  private static final int LENGTH = KEPT * MIXES;
  private static final int WORDS = 32;
  private static final int NEAREST = 4;

  private final CellSignatures model;
  private final List<FloatBuffer[]> cells = new ArrayList<>();
  private final float[][] squares;
  private final float[] planes = new float[ROWS * PLACES];
  private final float[] scores = new float[PIXELS * WORDS];
  private final float[] shares = new float[PIXELS * WORDS];
  private final float[] sums = new float[WORDS * LENGTH];
  private final FloatBuffer differences = direct(planes);
  private final FloatBuffer responses = direct(new float[KEPT * PLACES]);
  private final FloatBuffer columns = direct(new float[9 * KEPT * PIXELS]);
  private final FloatBuffer vectors = direct(new float[LENGTH * PIXELS]);
  private final FloatBuffer products = direct(scores);
  private final FloatBuffer totals = direct(sums);

  BlasSignatures(CellSignatures model) {
    this.model = model;
    squares = new float[model.cells().size()][WORDS];
    for (int c = 0; c < squares.length; c++) {
      float[] words = new float[WORDS * LENGTH];
      for (int i = 0; i < words.length; i++) {
        words[i / LENGTH * LENGTH + place(i % LENGTH)] =
            model.codebooks().get(c).at(i / LENGTH, i % LENGTH);
        squares[c][i / LENGTH] +=
            (float) Math.pow(model.codebooks().get(c).at(i / LENGTH, i % LENGTH), 2);
      }
      cells.add(
          new FloatBuffer[] {
            direct(model.filters().get(c).f()), direct(model.filters().get(c).g()), direct(words)
          });
    }
  }

  /** One product with G leaves a vector's values sampling by sampling, not filter by filter. */
  private static int place(int dimension) {
    return dimension % MIXES * KEPT + dimension / MIXES;
  }

  float[] of(Plane image) {
    float[] out = new float[model.length()];
    int[] patch = Taps.square(5, TILE);
    for (int c = 0; c < cells.size(); c++) {
      float[] tile =
          image.window(c % 8 * SIDE - 3, c / 8 * SIDE - 3, TILE, TILE, Border.ZERO).values();
      for (int r = 0; r < ROWS; r++) {
        Kernels.ACTIVE.difference(
            tile, patch[r < 12 ? r : r + 1], patch[12], PLACES, true, planes, r * PLACES);
      }
      differences.put(0, planes);
      multiply(
          CblasNoTrans, CblasNoTrans, KEPT, PLACES, ROWS, cells.get(c)[0], differences, responses);
      for (int row = 0; row < 9 * KEPT * SIDE; row++) {
        int neighbour = row / (KEPT * SIDE);
        columns.put(
            row * SIDE,
            responses,
            row / SIDE % KEPT * PLACES + (row % SIDE + neighbour / 3) * TILE + neighbour % 3,
            SIDE);
      }
      multiply(
          CblasNoTrans, CblasNoTrans, MIXES, KEPT * PIXELS, 9, cells.get(c)[1], columns, vectors);
      multiply(CblasTrans, CblasTrans, PIXELS, WORDS, LENGTH, vectors, cells.get(c)[2], products);
      products.get(0, scores);
      float[] weights = rank(squares[c]);
      products.put(0, shares);
      multiply(CblasTrans, CblasTrans, WORDS, LENGTH, PIXELS, products, vectors, totals);
      totals.get(0, sums);
      int at = c * sums.length;
      for (int k = 0; k < WORDS; k++) {
        for (int d = 0; d < LENGTH; d++) {
          out[at + k * LENGTH + d] =
              sums[k * LENGTH + place(d)] - weights[k] * model.codebooks().get(c).at(k, d);
        }
      }
      Norms.signedPower(out, at, sums.length, 0.5);
      Norms.toLength(out, at, sums.length, 1.0 / 8);
    }
    return out;
  }

  /** Puts each pixel's rank weights into {@code shares}, and returns each word's total. */
  private float[] rank(float[] wordSquares) {
    float[] weights = new float[WORDS];
    float[] least = new float[NEAREST];
    int[] words = new int[NEAREST];
    Arrays.fill(shares, 0);
    for (int p = 0; p < PIXELS; p++) {
      Arrays.fill(least, Float.POSITIVE_INFINITY);
      for (int k = 0; k < WORDS; k++) {
        float distance = wordSquares[k] - 2 * scores[p * WORDS + k];
        int r = NEAREST - 1;
        if (distance < least[r]) {
          for (; r > 0 && distance < least[r - 1]; r--) {
            least[r] = least[r - 1];
            words[r] = words[r - 1];
          }
          least[r] = distance;
          words[r] = k;
        }
      }
      for (int r = 0; r < NEAREST; r++) {
        shares[p * WORDS + words[r]] = 1f / (1 << r);
        weights[words[r]] += 1f / (1 << r);
      }
    }
    return weights;
  }

  private static void multiply(
      int leftFlag,
      int rightFlag,
      int m,
      int n,
      int k,
      FloatBuffer left,
      FloatBuffer right,
      FloatBuffer out) {
    cblas_sgemm(
        CblasRowMajor,
        leftFlag,
        rightFlag,
        m,
        n,
        k,
        1,
        left,
        leftFlag == CblasTrans ? m : k,
        right,
        rightFlag == CblasTrans ? k : n,
        0,
        out,
        n);
  }

  private static FloatBuffer direct(float[] values) {
    return ByteBuffer.allocateDirect(Float.BYTES * values.length)
        .order(ByteOrder.nativeOrder())
        .asFloatBuffer()
        .put(0, values);
  }
}
