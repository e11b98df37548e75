package org.likeness.benchmarks.server;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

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
  private static final byte[] NO_PHOTO = {};
  private static final int ONE_LARGE_IN = 100;

  /** The name of each example in an answer, by id. */
  static Map<String, String> examples(String json) {
    return EXAMPLE
        .matcher(json)
        .results()
        .collect(Collectors.toMap(m -> m.group(1), m -> m.group(2)));
  }

  @Override
  public Map<String, String> call() throws IOException, InterruptedException {
    SplittableRandom random = new SplittableRandom(number);
    Map<String, String> faces = new HashMap<>();
    try (Connection connection = new Connection(server)) {
      while (System.nanoTime() - end < 0) {
        String name = "client-" + number + "-" + random.nextInt(20);
        byte[] photo =
            random.nextInt(ONE_LARGE_IN) == 0 ? large : small.get(random.nextInt(small.size()));
        int draw = random.nextInt(100);
        if (draw < 45) {
          send(connection, "recognise", "POST", "/recognize", photo);
        } else if (draw < 80 || faces.isEmpty()) {
          send(connection, "enrol", "POST", "/faces?subject=" + name, photo)
              .ifPresent(answer -> faces.putAll(examples(answer)));
        } else if (draw < 97) {
          String id = faces.keySet().iterator().next();
          send(connection, "delete", "DELETE", "/faces/" + id, NO_PHOTO)
              .ifPresent(_ -> faces.remove(id));
        } else {
          send(connection, "delete", "DELETE", "/faces?subject=" + name, NO_PHOTO)
              .ifPresent(_ -> faces.values().removeIf(name::equals));
        }
      }
    }
    return faces;
  }

  /** The answer, or nothing after a 503 and the pause that it asks for. */
  private Optional<String> send(
      Connection connection, String kind, String method, String path, byte[] photo)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    Connection.Answer answer = connection.call(method, path, photo);
    String label = kind + (photo.length == large.length ? ", 24 MP: " : ": ") + answer.status();
    timings.computeIfAbsent(label, _ -> new Timings()).addSince(start);
    if (answer.status() == 503) {
      Thread.sleep(1000);
      return Optional.empty();
    }
    if (answer.status() / 100 != 2) {
      throw new IOException(method + " " + path + ": " + answer);
    }
    return Optional.of(answer.body());
  }
}
