package org.likeness.encoding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.likeness.descriptor.DiscriminantFilters;
import org.likeness.descriptor.PixelDifferences;
import org.likeness.image.Grid;
import org.likeness.image.Plane;
import org.likeness.image.TestPlanes;

/** CDLFD and DFD, written as the paper states them. */
final class NaiveSignatures {
  private static final int[][] NINE = {
    {-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}
  };
  private static final int[][] SIXTEEN = {
    {-2, -2}, {0, -2}, {2, -2}, {-2, 0}, {2, 0}, {-2, 2}, {0, 2}, {2, 2},
    {-4, -4}, {0, -4}, {4, -4}, {-4, 0}, {4, 0}, {-4, 4}, {0, 4}, {4, 4}
  };

  private NaiveSignatures() {}

  /** Z, with a column for each neighbour. */
  static double[][] matrix(PixelDifferences form, Plane image, Grid.Cell cell, int x, int y) {
    IntBinaryOperator grey =
        (column, row) -> {
          boolean inCell =
              column >= cell.left()
                  && column < cell.left() + cell.width()
                  && row >= cell.top()
                  && row < cell.top() + cell.height();
          return inCell || form.padding() != PixelDifferences.Padding.CELL
              ? (int) TestPlanes.orZero(image, column, row)
              : 0;
        };
    int[][] neighbours = form.neighbours() == 9 ? NINE : SIXTEEN;
    List<double[]> rows = new ArrayList<>();
    for (int dy = -form.radius(); dy <= form.radius(); dy++) {
      for (int dx = -form.radius(); dx <= form.radius(); dx++) {
        double[] row = new double[neighbours.length];
        for (int n = 0; n < row.length; n++) {
          int nx = x + neighbours[n][0];
          int ny = y + neighbours[n][1];
          double d =
              grey.applyAsInt(nx + dx, ny + dy)
                  - (form.ownCenter() ? grey.applyAsInt(nx, ny) : grey.applyAsInt(x + dx, y + dy));
          row[n] = form.signedRoot() ? Math.signum(d) * Math.sqrt(Math.abs(d)) : d;
        }
        if (dx != 0 || dy != 0 || !form.ownCenter()) {
          rows.add(row);
        }
      }
    }
    return rows.toArray(double[][]::new);
  }

  /** Fᵀ·Z·G. */
  static double[] vector(double[][] z, DiscriminantFilters filters) {
    int rows = z.length;
    int columns = z[0].length;
    int mixes = filters.g().length / columns;
    double[] vector = new double[filters.f().length / rows * mixes];
    for (int d = 0; d < vector.length; d++) {
      for (int r = 0; r < rows; r++) {
        for (int c = 0; c < columns; c++) {
          vector[d] +=
              filters.f()[d / mixes * rows + r] * z[r][c] * filters.g()[d % mixes * columns + c];
        }
      }
    }
    return vector;
  }

  static double[] signature(List<double[]> vectors, Codebook codebook, Aggregation how) {
    double[][] sums = new double[codebook.size()][how.residuals() ? codebook.dimensions() : 1];
    for (double[] v : vectors) {
      List<Integer> nearest =
          IntStream.range(0, codebook.size())
              .boxed()
              .sorted(
                  Comparator.comparingDouble(
                      k ->
                          IntStream.range(0, v.length)
                              .mapToDouble(d -> Math.pow(v[d] - codebook.at(k, d), 2))
                              .sum()))
              .toList();
      for (int rank = 0; rank < how.rankWeights().size(); rank++) {
        int k = nearest.get(rank);
        for (int d = 0; d < sums[k].length; d++) {
          sums[k][d] +=
              how.rankWeights().get(rank) * (how.residuals() ? v[d] - codebook.at(k, d) : 1);
        }
      }
    }
    return unit(
        Arrays.stream(sums)
            .flatMapToDouble(sum -> Arrays.stream(how.intraNormalize() ? unit(sum) : sum))
            .map(s -> Math.signum(s) * Math.pow(Math.abs(s), how.power()))
            .toArray());
  }

  static double[] unit(double[] vector) {
    double length = Math.sqrt(Arrays.stream(vector).map(v -> v * v).sum());
    return Arrays.stream(vector).map(v -> length == 0 ? 0 : v / length).toArray();
  }
}
