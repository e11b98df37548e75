package org.likeness.training.linalg;

import static org.bytedeco.openblas.global.openblas.LAPACKE_dposv;
import static org.bytedeco.openblas.global.openblas.LAPACKE_dsyevd;
import static org.bytedeco.openblas.global.openblas.LAPACKE_dsygvd;
import static org.bytedeco.openblas.global.openblas.LAPACK_COL_MAJOR;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasLower;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasNoTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasRowMajor;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_dsyrk;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_sgemm;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_ssyrk;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.openblas.global.openblas;
import org.bytedeco.openblas.presets.openblas_nolapack;
import org.jspecify.annotations.Nullable;
import org.likeness.error.LikenessException;
import org.likeness.work.Parallel;

/**
 * The calls into OpenBLAS. It runs on one thread, and Java spreads tiles over the cores. So
 * matrices stay on the heap, and results do not depend on the number of threads.
 */
final class Blas {
  /** The side of a tile: copying one takes a twentieth of the time of multiplying it. */
  static final int TILE = 1024;

  private static final ThreadLocal<FloatBuffer[]> TILES =
      ThreadLocal.withInitial(() -> new FloatBuffer[] {tile(), tile(), tile()});

  static {
    Loader.load(openblas.class);
    openblas_nolapack.blas_set_num_threads(1);
  }

  /** A matrix as a factor of a product: itself, or its transpose. */
  record Factor(float[][] values, boolean transposed) {
    int rows() {
      return transposed ? values[0].length : values.length;
    }

    int columns() {
      return transposed ? values.length : values[0].length;
    }

    Factor flipped() {
      return new Factor(values, !transposed);
    }

    int flag() {
      return transposed ? CblasTrans : CblasNoTrans;
    }

    /** Copies a tile out as it is stored, and returns its leading dimension. */
    int copy(int row, int rows, int column, int columns, FloatBuffer to) {
      if (transposed) {
        return flipped()
            .copy(
                /* row= */ column, /* rows= */ columns, /* column= */ row, /* columns= */ rows, to);
      }
      for (int r = 0; r < rows; r++) {
        to.put(r * columns, values[row + r], column, columns);
      }
      return columns;
    }
  }

  private Blas() {}

  private static FloatBuffer tile() {
    return ByteBuffer.allocateDirect(Float.BYTES * TILE * TILE)
        .order(ByteOrder.nativeOrder())
        .asFloatBuffer();
  }

  /** The product a·b. If {@code symmetric}, b is aᵀ and only half is computed. */
  static float[][] multiply(Factor a, Factor b, boolean symmetric) {
    if (a.columns() != b.rows()) {
      throw new IllegalArgumentException(
          a.columns() + " columns cannot meet " + b.rows() + " rows");
    }
    float[][] out = new float[a.rows()][b.columns()];
    addProduct(a, b, symmetric, out);
    for (int r = 0; symmetric && r < out.length; r++) {
      for (int c = 0; c < r; c++) {
        out[c][r] = out[r][c];
      }
    }
    return out;
  }

  /** Adds a·b to {@code out}. If {@code symmetric}, only the lower triangle comes out right. */
  static void addProduct(Factor a, Factor b, boolean symmetric, float[][] out) {
    int height = evenSide(a.rows());
    int width = evenSide(b.columns());
    int across = Math.ceilDiv(b.columns(), width);
    Parallel.forEach(
        Math.ceilDiv(a.rows(), height) * across,
        tile -> {
          int row = tile / across * height;
          int column = tile % across * width;
          if (!symmetric || column <= row) {
            multiplyTile(
                a,
                b,
                row,
                Math.min(height, a.rows() - row),
                column,
                Math.min(width, b.columns() - column),
                symmetric && row == column,
                out);
          }
        });
  }

  private static int evenSide(int size) {
    return Math.ceilDiv(size, Math.ceilDiv(size, TILE));
  }

  private static void multiplyTile(
      Factor a,
      Factor b,
      int row,
      int rows,
      int column,
      int columns,
      boolean diagonal,
      float[][] out) {
    FloatBuffer[] tiles = TILES.get();
    new Factor(out, false).copy(row, rows, column, columns, tiles[2]);
    for (int inner = 0; inner < a.columns(); inner += TILE) {
      int depth = Math.min(TILE, a.columns() - inner);
      int leadA = a.copy(row, rows, inner, depth, tiles[0]);

      if (diagonal) {
        cblas_ssyrk(
            CblasRowMajor,
            CblasLower,
            a.flag(),
            rows,
            depth,
            1,
            tiles[0],
            leadA,
            1,
            tiles[2],
            columns);
      } else {
        int leadB = b.copy(inner, depth, column, columns, tiles[1]);
        cblas_sgemm(
            CblasRowMajor,
            a.flag(),
            b.flag(),
            rows,
            columns,
            depth,
            1,
            tiles[0],
            leadA,
            tiles[1],
            leadB,
            1,
            tiles[2],
            columns);
      }
    }
    for (int r = 0; r < rows; r++) {
      tiles[2].get(r * columns, out[row + r], column, columns);
    }
  }

  /** The lower triangle of aᵀ·a, for a square matrix. */
  static double[] square(double[] a, int size) {
    double[] out = new double[a.length];
    cblas_dsyrk(CblasRowMajor, CblasLower, CblasTrans, size, size, 1, a, size, 0, out, size);
    return out;
  }

  /** Replaces each row r of {@code right} by x with a·x = r, given a's lower triangle. */
  static void solve(double[] a, int size, double[] right) {
    if (LAPACKE_dposv(LAPACK_COL_MAJOR, (byte) 'U', size, right.length / size, a, size, right, size)
        != 0) {
      throw new LikenessException("The regression has no stable solution. Raise teacher.ridge.");
    }
  }

  /** Replaces a by the rows v with a·v = λ·b·v, and returns the rising λ. No b is the identity. */
  static double[] eigen(double[] a, double @Nullable [] b, int size) {
    double[] values = new double[size];
    int status =
        b == null
            ? LAPACKE_dsyevd(LAPACK_COL_MAJOR, (byte) 'V', (byte) 'U', size, a, size, values)
            : LAPACKE_dsygvd(
                LAPACK_COL_MAJOR, 1, (byte) 'V', (byte) 'U', size, a, size, b, size, values);
    if (status != 0) {
      throw new LikenessException(
          "An eigenproblem of size "
              + size
              + " has no stable solution (LAPACK status "
              + status
              + "). Check that the photos differ, and lower eda.scale or raise ridge or shrinkage.");
    }
    return values;
  }
}
