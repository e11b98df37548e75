package org.likeness.benchmarks.gallery;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.likeness.FaceModel;
import org.likeness.benchmarks.input.Checkout;
import org.likeness.benchmarks.measure.Effort;
import org.likeness.benchmarks.measure.Race;
import org.likeness.benchmarks.measure.Table;
import org.likeness.benchmarks.measure.Timings;
import org.likeness.gallery.cluster.Clustering;
import org.likeness.template.Template;
import org.likeness.work.Parallel;

/** Clustering templates, ten each of made-up people, beside one all-pairs product in OpenBLAS. */
public final class ClusterSpeed {
  private ClusterSpeed() {}

  /** A row for each number of faces. */
  public static List<Table> tables() throws IOException {
    FaceModel model = Checkout.model();
    Crowd crowd = Crowd.of(model);
    Clustering clustering = new Clustering(model);
    List<Integer> sizes = Effort.either(List.of(10_000, 100_000), List.of(100, 200));
    List<Template> all = Parallel.map(sizes.getLast(), i -> crowd.photo(i / 10, i % 10, 0.6));
    Race.warmUp(2000, () -> clustering.groups(all.subList(0, sizes.getFirst() / 2)));
    Table table =
        new Table(
            "Faces",
            "Groups",
            "Likeness, s",
            "On one thread",
            "`sgemm`, s",
            "Times as long as `sgemm`");
    for (int count : sizes) {
      boolean small = count < sizes.getLast();
      AtomicReference<int[]> groups = new AtomicReference<>(new int[0]);
      Supplier<?> work = () -> groups.getAndSet(clustering.groups(all.subList(0, count)));
      Race race = new Race();
      Timings ours = race.add(work);
      Timings alone = small ? race.add(1, work) : null;
      race.run(0, small ? 3 : 1);
      try (BlasRows rows = new BlasRows(count, model.dimensions(), all::get)) {
        double peer = rows.allPairsMillis();
        table.row(
            count,
            IntStream.of(groups.get()).max().orElseThrow(),
            ours.millis() / 1000,
            alone == null ? Table.NOT_TIMED : (Object) (alone.millis() / 1000),
            peer / 1000,
            ours.millis() / peer);
      }
    }
    return List.of(table);
  }
}
