package org.likeness.benchmarks.gallery;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.likeness.FaceModel;
import org.likeness.benchmarks.input.Checkout;
import org.likeness.benchmarks.launch.Calls;
import org.likeness.benchmarks.launch.Connection;
import org.likeness.benchmarks.launch.Launcher;
import org.likeness.benchmarks.launch.Served;
import org.likeness.benchmarks.measure.Effort;
import org.likeness.benchmarks.measure.Race;
import org.likeness.benchmarks.measure.Table;
import org.likeness.benchmarks.measure.Timings;
import org.likeness.gallery.Gallery;
import org.likeness.template.Template;

/**
 * One whole {@code identify} of a template, with its transaction and the best person's name, beside
 * a bare {@code sgemv}; then the same over HTTP, and a whole command on a photo. Every face is a
 * person of their own, which is the most work.
 */
public final class SearchSpeed {
  private final FaceModel model = Checkout.model();
  private final Crowd crowd = Crowd.of(model);
  private final Launcher launcher = Launcher.ready();
  private final Table templates =
      new Table("Faces", "Java, ms", "On one thread", "HTTP", "`sgemv`", "Java, times as fast");
  private final Table commands =
      new Table("Faces", "`identify` on a photo, ms", "Times the first", "Memory, MB");

  private SearchSpeed() throws IOException {}

  /** Searching for a template, and the command line. */
  public static List<Table> tables() throws IOException {
    SearchSpeed speed = new SearchSpeed();
    List<Integer> sizes = Effort.either(List.of(100, 10_000, 100_000, 1_000_000), List.of(10, 100));
    for (int people : sizes.subList(1, sizes.size())) {
      speed.search(people);
    }
    speed.command(sizes);
    return List.of(speed.templates, speed.commands);
  }

  private void search(int people) throws IOException {
    Path file = crowd.gallery(model, people);
    Template probe = crowd.photo(people - 1, 1, 0.3);
    String json = "{\"embeddings\":[" + Arrays.toString(probe.vector()) + "]}";
    String name = "Person " + (people - 1);
    try (Gallery gallery = Gallery.open(file, model);
        Served server = Served.start(launcher, file);
        Connection client = new Connection(server)) {
      Supplier<?> java =
          () ->
              naming(
                  name,
                  gallery
                      .identify(List.of(probe), 1, 0.01)
                      .getFirst()
                      .candidates()
                      .getFirst()
                      .person());
      Supplier<?> http =
          () -> naming(name, client.post("/recognition/embeddings/recognize", json).value());
      Race.warmUp(5000, http);
      Race.warmUp(1500, java);
      Race race = new Race(100);
      Timings all = race.add(java);
      Timings one = race.add(1, java);
      Timings served = race.add(http);
      race.run(1, 7);
      try (BlasRows rows = new BlasRows(people, model.dimensions(), crowd::person)) {
        double peer = rows.timeQuery(probe.query()).millis();
        templates.row(
            people, all.millis(), one.millis(), served.millis(), peer, peer / all.millis());
      }
    }
  }

  private static String naming(String person, String answer) {
    if (!answer.contains(person)) {
      throw new IllegalStateException("The search for " + person + " found " + answer);
    }
    return answer;
  }

  private void command(List<Integer> sizes) {
    Path photo = Checkout.ROOT.resolve("samples/first-1.jpg");
    Race race = new Race();
    List<Calls> calls =
        sizes.stream()
            .map(people -> "--gallery=" + crowd.gallery(model, people))
            .map(
                gallery ->
                    Calls.in(race, () -> launcher.withModel("identify", photo, gallery).done()))
            .toList();
    race.run(0, 5);
    for (int i = 0; i < sizes.size(); i++) {
      double millis = calls.get(i).millis();
      commands.row(
          sizes.get(i), millis, millis / calls.getFirst().millis(), calls.get(i).megabytes());
    }
  }
}
