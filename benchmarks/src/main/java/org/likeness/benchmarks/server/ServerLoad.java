package org.likeness.benchmarks.server;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.likeness.benchmarks.input.Checkout;
import org.likeness.benchmarks.input.TestPhotos;
import org.likeness.benchmarks.launch.Connection;
import org.likeness.benchmarks.launch.Launcher;
import org.likeness.benchmarks.launch.Served;
import org.likeness.benchmarks.measure.Table;
import org.likeness.benchmarks.measure.Timings;
import org.likeness.gallery.EnrolledFace;
import org.likeness.gallery.Roster;
import org.likeness.photo.EncodedPhoto;
import org.likeness.photo.PhotoFiles;

/**
 * 64 clients against a server with a 1 GB heap. It fails on any error but 503, and unless the
 * gallery afterwards holds exactly what was acknowledged.
 */
public final class ServerLoad {
  private static final int CLIENTS = 64;

  private ServerLoad() {}

  /** The argument is the duration in seconds, 120 by default. */
  public static void main(String[] args) throws Exception {
    int seconds = args.length > 0 ? Integer.parseInt(args[0]) : 120;
    List<byte[]> small =
        PhotoFiles.find(Checkout.ROOT.resolve("samples")).photos().stream()
            .filter(photo -> photo.getFileName().toString().contains("-"))
            .map(photo -> EncodedPhoto.read(photo).bytes())
            .toList();
    byte[] large = Files.readAllBytes(new TestPhotos().twentyFourMegapixels());
    Path file = Checkout.scratch().resolve("people.db");
    Map<String, Timings> timings = new ConcurrentSkipListMap<>();
    Map<String, String> acknowledged = new HashMap<>();
    try (Served server = Served.start(Launcher.ready(), file);
        ExecutorService threads = Executors.newFixedThreadPool(CLIENTS);
        Connection last = new Connection(server)) {
      long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
      List<LoadClient> clients =
          IntStream.range(0, CLIENTS)
              .mapToObj(i -> new LoadClient(i, server, small, large, end, timings))
              .toList();
      for (Future<Map<String, String>> faces : threads.invokeAll(clients)) {
        acknowledged.putAll(faces.get());
      }
      Table table = new Table("Request and status", "Calls", "p50, ms", "p99, ms");
      timings.forEach(
          (kind, times) -> table.row(kind, times.count(), times.millis(), times.quantile(0.99)));
      System.out.printf("%s%nThe server peaked at %,d MB.%n", table, server.peakMegabytes());
      String listed = last.call("GET", "/recognition/faces?size=100000").value();
      requireEqual("The server lists", LoadClient.examples(listed), acknowledged);
    }
    try (Roster stored = Roster.open(file.toString())) {
      requireEqual(
          "The file holds",
          stored.faces(0, Integer.MAX_VALUE).items().stream()
              .collect(Collectors.toMap(face -> face.id().toString(), EnrolledFace::person)),
          acknowledged);
    }
  }

  private static void requireEqual(
      String what, Map<String, String> found, Map<String, String> acknowledged) {
    if (!found.equals(acknowledged)) {
      throw new IllegalStateException(
          what + " " + found.size() + " faces, and not those acknowledged.");
    }
    System.out.printf("%s exactly the %,d faces that were acknowledged.%n", what, found.size());
  }
}
