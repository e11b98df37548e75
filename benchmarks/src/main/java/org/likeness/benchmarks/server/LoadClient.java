package org.likeness.benchmarks.server;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.likeness.benchmarks.launch.Connection;
import org.likeness.benchmarks.launch.Served;
import org.likeness.benchmarks.measure.Timings;

/**
 * Enrols, recognises and deletes its own people at random until the time is up, and returns the
 * faces that the server's answers say it has, with their names. Any error but 503 ends it.
 *
 * @param timings by kind of call and status, shared by all clients
 */
record LoadClient(
    int number,
    Served server,
    List<byte[]> small,
    byte[] large,
    long end,
    Map<String, Timings> timings)
    implements Callable<Map<String, String>> {
  private static final Pattern EXAMPLE =
      Pattern.compile("\"image_id\":\"(.+?)\",\"subject\":\"(.+?)\"");
  private static final String FACES = "/recognition/faces";
  private static final int ONE_LARGE_IN = 100;

  /** The name of each example in an answer, by id. */
  static Map<String, String> examples(String json) {
    return EXAMPLE
        .matcher(json)
        .results()
        .collect(Collectors.toMap(m -> m.group(1), m -> m.group(2)));
  }

  @Override
  public Map<String, String> call() throws InterruptedException {
    SplittableRandom random = new SplittableRandom(number);
    Map<String, String> faces = new HashMap<>();
    try (Connection connection = new Connection(server)) {
      while (System.nanoTime() - end < 0) {
        String name = "client-" + number + "-" + random.nextInt(20);
        byte[] photo =
            random.nextInt(ONE_LARGE_IN) == 0 ? large : small.get(random.nextInt(small.size()));
        String size = photo.length == large.length ? ", 24 megapixels" : "";
        int draw = random.nextInt(100);
        if (draw < 45) {
          send("Recognise" + size, () -> connection.post("/recognition/recognize", photo));
        } else if (draw < 80 || faces.isEmpty()) {
          send("Enrol" + size, () -> connection.post(FACES + "?subject=" + name, photo))
              .ifPresent(answer -> faces.putAll(examples(answer)));
        } else if (draw < 97) {
          String id = faces.keySet().iterator().next();
          send("Delete", () -> connection.call("DELETE", FACES + "/" + id))
              .ifPresent(_ -> faces.remove(id));
        } else {
          send("Delete", () -> connection.call("DELETE", FACES + "?subject=" + name))
              .ifPresent(_ -> faces.values().removeIf(name::equals));
        }
      }
    }
    return faces;
  }

  /** The answer, or nothing after a 503 and the pause that it asks for. */
  private Optional<String> send(String kind, Supplier<Connection.Answer> request)
      throws InterruptedException {
    long start = System.nanoTime();
    Connection.Answer answer = request.get();
    timings.computeIfAbsent(kind + ": " + answer.status(), _ -> new Timings()).addSince(start);
    if (answer.status() == 503) {
      Thread.sleep(1000);
      return Optional.empty();
    }
    return Optional.of(answer.value());
  }
}
