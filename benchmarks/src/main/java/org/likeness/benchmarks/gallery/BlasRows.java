package org.likeness.benchmarks.gallery;

import static org.bytedeco.openblas.global.openblas_nolapack.CblasNoTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasRowMajor;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.blas_set_num_threads;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_sgemm;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_sgemv;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import org.bytedeco.javacpp.FloatPointer;
import org.likeness.benchmarks.measure.Race;
import org.likeness.benchmarks.measure.Timings;
import org.likeness.template.Template;
import org.likeness.work.Parallel;

/**
 * The peer of search and clustering: templates as the float32 rows of a matrix, and its bare
 * products in OpenBLAS on all cores. Not thread-safe.
 */
final class BlasRows implements AutoCloseable {
  private static final int STRIP = 1000;

  private final int rows;
  private final int size;
  private final FloatPointer matrix;

  BlasRows(int rows, int size, IntFunction<Template> templates) {
    this.rows = rows;
    this.size = size;
    matrix = new FloatPointer((long) rows * size);
    Parallel.forEach(
        rows, row -> matrix.getPointer((long) row * size).put(templates.apply(row).vector()));
    blas_set_num_threads(Parallel.threads());
  }

  /** The times of {@code sgemv} with one vector. */
  Timings timeQuery(float[] query) {
    try (FloatPointer vector = new FloatPointer(query);
        FloatPointer out = new FloatPointer(rows)) {
      Race race = new Race(100);
      Timings timings =
          race.add(
              () -> {
                cblas_sgemv(
                    CblasRowMajor, CblasNoTrans, rows, size, 1, matrix, size, vector, 1, 0, out, 1);
                return out;
              });
      race.run(2, 7);
      return timings;
    }
  }

  /**
   * The milliseconds of {@code sgemm} over all pairs, in strips whose results are thrown away. All
   * strips are the same work, so the median of a few stands for each.
   */
  double allPairsMillis() {
    int strip = Math.min(STRIP, rows);
    try (FloatPointer out = new FloatPointer((long) strip * rows)) {
      Race race = new Race();
      Timings timings =
          race.add(
              () -> {
                cblas_sgemm(
                    CblasRowMajor,
                    CblasNoTrans,
                    CblasTrans,
                    strip,
                    rows,
                    size,
                    1,
                    matrix,
                    size,
                    matrix,
                    size,
                    0,
                    out,
                    rows);
                return out;
              });
      race.run(1, 9);
      return timings.millis() * rows / strip;
    }
  }

  @Override
  public void close() {
    matrix.close();
    // OpenBLAS's threads spin for a while after their last job.
    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(300));
  }
}
