package org.likeness.benchmarks.gallery;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.likeness.FaceModel;
import org.likeness.benchmarks.input.Checkout;
import org.likeness.gallery.Gallery;
import org.likeness.gallery.Identification;
import org.likeness.template.Template;
import org.likeness.work.Parallel;
import org.likeness.work.Progress;

/**
 * How often PostgreSQL's graph finds the person that exact search names, and how fast. A file's
 * gallery is imported into the server that {@code LIKENESS_TEST_POSTGRES} names, and stays there.
 */
public final class PostgresSearch {
  private static final int PROBES = 2000;

  private PostgresSearch() {}

  /** Takes the sizes of the galleries. */
  public static void main(String[] args) throws IOException {
    FaceModel model = Checkout.model();
    Crowd crowd = Crowd.of(model);
    for (String size : args.length > 0 ? args : new String[] {"20000", "200000"}) {
      int people = Integer.parseInt(size);
      Path file = crowd.gallery(model, people);
      String url =
          "%s?schema=crowd_%x_%d"
              .formatted(System.getenv("LIKENESS_TEST_POSTGRES"), model.id(), people);
      try (Gallery exact = Gallery.open(file, model);
          Gallery graph = Gallery.open(url, model, Progress.SILENT)) {
        if (graph.size().faces() < people) {
          long start = System.nanoTime();
          graph.importFrom(file.toString(), Progress.SILENT);
          System.out.printf(
              "%,d faces imported in %.0f s%n", people, (System.nanoTime() - start) / 1e9);
        }
        // From clear matches to far below the threshold, so that many are only just named.
        List<Template> probes =
            Parallel.map(
                PROBES, i -> crowd.photo(i * (people / PROBES), 1, 0.5 + 1.5 * i / PROBES));
        compare(exact.identify(probes, 1, Gallery.DEFAULT_FMR), graph, probes);
      }
    }
  }

  private static void compare(List<Identification> exact, Gallery graph, List<Template> probes) {
    int named = 0;
    int agreed = 0;
    int invented = 0;
    double[] millis = new double[probes.size()];
    for (int i = 0; i < probes.size(); i++) {
      long start = System.nanoTime();
      Identification found =
          graph.identify(probes.subList(i, i + 1), 1, Gallery.DEFAULT_FMR).getFirst();
      millis[i] = (System.nanoTime() - start) / 1e6;
      if (exact.get(i).person().isPresent()) {
        named++;
        agreed += found.person().equals(exact.get(i).person()) ? 1 : 0;
      } else {
        invented += found.person().isPresent() ? 1 : 0;
      }
    }
    Arrays.sort(millis);
    System.out.printf(
        "%,d faces: agrees on %d of the %d probes that exact search names (%.2f%%), names %d others;"
            + " median %.1f ms, 99th percentile %.1f ms%n",
        graph.size().faces(),
        agreed,
        named,
        100.0 * agreed / named,
        invented,
        millis[millis.length / 2],
        millis[millis.length * 99 / 100]);
  }
}
