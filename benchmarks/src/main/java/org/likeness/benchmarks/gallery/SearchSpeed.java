package org.likeness.benchmarks.gallery;

import static org.bytedeco.openblas.global.openblas_nolapack.CblasNoTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasRowMajor;
import static org.bytedeco.openblas.global.openblas_nolapack.blas_set_num_threads;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_sgemv;

import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import org.bytedeco.javacpp.FloatPointer;
import org.likeness.FaceModel;
import org.likeness.gallery.Gallery;
import org.likeness.template.Template;
import org.likeness.work.Parallel;

/**
 * One whole {@code identify} of a template, with its transaction and the best person's name, beside
 * a bare float32 {@code sgemv} over the same gallery on the same threads. Every face is a person of
 * their own, which is the most work. The galleries are kept for {@link CommandSpeed}.
 */
public final class SearchSpeed {
  private SearchSpeed() {}

  /** Takes the sizes of the galleries. */
  public static void main(String[] args) throws Exception {
    FaceModel model = FaceSet.model();
    Crowd crowd = Crowd.of(model);
    for (String size : args.length > 0 ? args : new String[] {"10000", "100000", "1000000"}) {
      int people = Integer.parseInt(size);
      Path file = crowd.gallery(model, people);
      List<Template> probe = List.of(crowd.photo(people - 1, 1, 0.3));
      long start = System.nanoTime();
      try (Gallery gallery = Gallery.open(file, model)) {
        String found = gallery.identify(probe, 1, 0.01).getFirst().candidates().getFirst().person();
        double cold = (System.nanoTime() - start) / 1e6;
        if (!found.equals("Person " + (people - 1))) {
          throw new IllegalStateException("the search found " + found);
        }
        double ours = medianMillis(() -> gallery.identify(probe, 1, 0.01));
        double peer = sgemv(crowd, people, probe.getFirst().query());
        System.out.printf(
            "%,9d faces: open and first answer %.0f ms; search %.3f ms; sgemv %.3f ms; %.1f times as fast%n",
            people, cold, ours, peer, peer / ours);
      }
    }
  }

  private static double sgemv(Crowd crowd, int rows, float[] query) throws InterruptedException {
    int size = query.length;
    blas_set_num_threads(Parallel.threads());
    try (FloatPointer matrix = matrix(rows, size, crowd::person);
        FloatPointer vector = new FloatPointer(query);
        FloatPointer out = new FloatPointer(rows)) {
      double millis =
          medianMillis(
              () ->
                  cblas_sgemv(
                      CblasRowMajor,
                      CblasNoTrans,
                      rows,
                      size,
                      1,
                      matrix,
                      size,
                      vector,
                      1,
                      0,
                      out,
                      1));
      // OpenBLAS's threads spin for a while after their last job.
      Thread.sleep(500);
      return millis;
    }
  }

  /** The templates' vectors as rows, outside the heap. */
  static FloatPointer matrix(int rows, int size, IntFunction<Template> templates) {
    FloatPointer matrix = new FloatPointer((long) rows * size);
    Parallel.forEach(
        rows, row -> matrix.getPointer((long) row * size).put(templates.apply(row).vector()));
    return matrix;
  }

  /** The median over two seconds, after as long to warm up. */
  static double medianMillis(Runnable work) {
    DoubleStream.Builder times = DoubleStream.builder();
    long begin = System.nanoTime();
    for (long start; (start = System.nanoTime()) - begin < 4_000_000_000L; ) {
      work.run();
      if (start - begin > 2_000_000_000L) {
        times.add((System.nanoTime() - start) / 1e6);
      }
    }
    double[] sorted = times.build().sorted().toArray();
    return sorted[sorted.length / 2];
  }
}
