package org.likeness.benchmarks.gallery;

import static org.bytedeco.openblas.global.openblas_nolapack.CblasNoTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasRowMajor;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_sgemm;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.bytedeco.javacpp.FloatPointer;
import org.likeness.FaceModel;
import org.likeness.gallery.cluster.Clustering;
import org.likeness.template.Template;
import org.likeness.work.Parallel;

/** Clustering beside one float32 all-pairs product in OpenBLAS, whose result is thrown away. */
public final class ClusterSpeed {
  private static final int STRIP = 1000;

  private ClusterSpeed() {}

  /** Takes the number of faces, in whole thousands. They are ten photos each of made-up people. */
  public static void main(String[] args) throws IOException {
    int count = args.length > 0 ? Integer.parseInt(args[0]) : 100_000;
    FaceModel model = FaceSet.model();
    Crowd crowd = Crowd.of(model);
    List<Template> faces = Parallel.map(count, i -> crowd.photo(i / 10, i % 10, 0.6));
    long start = System.nanoTime();
    int groups = IntStream.of(new Clustering(model).groups(faces)).max().orElse(0);
    double ours = (System.nanoTime() - start) / 1e9;
    double peer = product(faces, model.dimensions());
    System.out.printf(
        "%,d faces of %,d people into %,d groups: %.1f s; sgemm %.1f s; ratio %.2f%n",
        count, count / 10, groups, ours, peer, ours / peer);
  }

  private static double product(List<Template> faces, int size) {
    int count = faces.size();
    try (FloatPointer all = SearchSpeed.matrix(count, size, faces::get);
        FloatPointer out = new FloatPointer((long) STRIP * count)) {
      long start = System.nanoTime();
      for (int row = 0; row < count; row += STRIP) {
        FloatPointer strip = all.getPointer((long) row * size);
        cblas_sgemm(
            CblasRowMajor,
            CblasNoTrans,
            CblasTrans,
            STRIP,
            count,
            size,
            1,
            strip,
            size,
            all,
            size,
            0,
            out,
            count);
      }
      return (System.nanoTime() - start) / 1e9;
    }
  }
}
