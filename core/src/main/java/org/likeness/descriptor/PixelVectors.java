package org.likeness.descriptor;

import java.util.Arrays;
import org.likeness.image.Scratch;
import org.likeness.kernel.Kernels;

/**
 * A set of vectors, held one plane for each dimension. A last plane of ones lets a matrix product
 * add a constant, and lets a sum count its terms. Not thread-safe.
 */
public record PixelVectors(int dimensions, int count, float[] planes) {
  /** Any vectors of equal length. */
  public static PixelVectors of(float[][] vectors) {
    PixelVectors set = in(new Scratch(), vectors[0].length, vectors.length);
    for (int i = 0; i < vectors.length; i++) {
      for (int d = 0; d < set.dimensions; d++) {
        set.planes[d * set.stride() + i] = vectors[i][d];
      }
    }
    return set;
  }

  static PixelVectors in(Scratch scratch, int dimensions, int count) {
    int stride = stride(count);
    float[] planes = scratch.floats(Scratch.Slot.VECTORS, Kernels.padded(dimensions + 1) * stride);
    Arrays.fill(planes, dimensions * stride, (dimensions + 1) * stride, 1);
    return new PixelVectors(dimensions, count, planes);
  }

  /** The distance between planes. */
  public int stride() {
    return stride(count);
  }

  // An odd number of cache lines, or the planes would evict one another.
  private static int stride(int count) {
    return Kernels.padded(count) + Kernels.BLOCK / 4;
  }

  /** A copy of one vector. */
  public float[] vector(int index) {
    float[] vector = new float[dimensions];
    for (int d = 0; d < dimensions; d++) {
      vector[d] = planes[d * stride() + index];
    }
    return vector;
  }

  /** Scales every vector to unit length. Zeros stay zeros. */
  public void normalize() {
    Kernels.ACTIVE.unitColumns(planes, dimensions, stride(), Kernels.padded(count));
  }

  /** The distance between {@link #rows}. */
  public int width() {
    return Kernels.padded(dimensions + 1);
  }

  /** The vectors one after another, each with its 1. */
  public float[] rows(Scratch scratch) {
    float[] rows = scratch.floats(Scratch.Slot.ROWS, Kernels.padded(count) * width());
    Kernels.ACTIVE.transpose(planes, width(), stride(), Kernels.padded(count), rows);
    return rows;
  }
}
