package org.likeness.benchmarks.gallery;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.likeness.FaceModel;
import org.likeness.benchmarks.input.Checkout;
import org.likeness.gallery.Gallery;
import org.likeness.gallery.Identification;
import org.likeness.template.Template;
import org.likeness.work.Parallel;
import org.likeness.work.Progress;

/**
 * How PostgreSQL's decisions differ from a file's, in both directions, and how fast they come. A
 * file's gallery is imported into the server that {@code LIKENESS_TEST_POSTGRES} names, and stays
 * there. It fails if PostgreSQL names a probe that the file leaves unknown.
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
        Ledger.require(
            graph.faces(0, 1).equals(exact.faces(0, 1)),
            "the server's crowd came from another file: drop its schema");
        System.out.printf(
            "%,d faces%n| Probes | Number | The file names | PostgreSQL misses | Names otherwise"
                + " | Names a file's unknown | Median | 99th percentile | Slowest |%n",
            people);
        // From clear matches to far below the threshold, so that many are only just named.
        List<Template> copies =
            Parallel.map(
                PROBES, i -> crowd.photo(i * (people / PROBES), 1, 0.5 + 1.5 * i / PROBES));
        int invented =
            compare("Enrolled people, perturbed", copies, exact, graph)
                + compare("Real lookalikes", crowd.real().subList(0, 1000), exact, graph)
                + compare("Real strangers", strangers(model), exact, graph);
        Ledger.require(invented == 0, "PostgreSQL named what exact search leaves unknown");
      }
    }
  }

  /** People who have no part in the crowd, unlike LFW's, whom it is mixed from. */
  private static List<Template> strangers(FaceModel model) throws IOException {
    return Stream.concat(FaceSet.ORL.people(model).stream(), FaceSet.YALE_B.people(model).stream())
        .flatMap(List::stream)
        .toList();
  }

  /** Prints a row, and returns how many probes only PostgreSQL names. */
  private static int compare(String kind, List<Template> probes, Gallery exact, Gallery graph) {
    List<Identification> expected = exact.identify(probes, 1, Gallery.DEFAULT_FMR);
    int named = 0;
    int missed = 0;
    int mistaken = 0;
    int invented = 0;
    double[] millis = new double[probes.size()];
    for (int i = 0; i < probes.size(); i++) {
      long start = System.nanoTime();
      Optional<String> found =
          graph.identify(probes.subList(i, i + 1), 1, Gallery.DEFAULT_FMR).getFirst().person();
      millis[i] = (System.nanoTime() - start) / 1e6;
      Optional<String> wanted = expected.get(i).person();
      named += wanted.isPresent() ? 1 : 0;
      if (found.isEmpty()) {
        missed += wanted.isPresent() ? 1 : 0;
      } else if (wanted.isEmpty()) {
        invented++;
      } else if (!found.equals(wanted)) {
        mistaken++;
      }
    }
    Arrays.sort(millis);
    System.out.printf(
        "| %s | %,d | %,d | %d | %d | %d | %.1f ms | %.1f ms | %.0f ms |%n",
        kind,
        probes.size(),
        named,
        missed,
        mistaken,
        invented,
        millis[millis.length / 2],
        millis[millis.length * 99 / 100],
        millis[millis.length - 1]);
    return invented;
  }
}
