package org.likeness.gallery.search;

import java.util.List;
import java.util.stream.IntStream;
import org.likeness.kernel.Kernels;

/**
 * The dot products of many queries with a block, as one matrix product. Turning the block into
 * floats first pays once some dozens of queries share it. Not thread-safe.
 */
final class Products {
  /** Queries that are multiplied at once. */
  private static final int GROUP = 16;

  private final float[][] groups;
  private final int[] taps;
  private final int stride;
  private final float[] columns;
  private final float[] products;

  /** For blocks of up to this many rows. */
  Products(List<float[]> queries, int rows) {
    int dimensions = queries.getFirst().length;
    groups = new float[Math.ceilDiv(queries.size(), GROUP)][GROUP * dimensions];
    for (int i = 0; i < queries.size(); i++) {
      System.arraycopy(queries.get(i), 0, groups[i / GROUP], i % GROUP * dimensions, dimensions);
    }
    // A power of two would put a row's values into one set of the cache.
    stride = Kernels.padded(rows) + 16;
    taps = IntStream.range(0, dimensions).map(dimension -> dimension * stride).toArray();
    columns = new float[dimensions * stride];
    products = new float[GROUP * stride];
  }

  /** Takes the next block. */
  void load(Block block) {
    byte[] codes = block.codes();
    for (int row = 0, at = 0; row < block.rows(); row++) {
      for (int tap : taps) {
        columns[tap + row] = codes[at++];
      }
    }
  }

  /** As {@link Block#dots}. The queries must be asked for in order. */
  void dots(int query, int rows, float[] out) {
    if (query % GROUP == 0) {
      Kernels.ACTIVE.filter(
          groups[query / GROUP], columns, 0, taps, Kernels.padded(rows), products, 0, stride);
    }
    System.arraycopy(products, query % GROUP * stride, out, 0, rows);
  }
}
