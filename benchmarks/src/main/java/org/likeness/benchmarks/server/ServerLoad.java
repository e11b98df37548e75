package org.likeness.benchmarks.server;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.likeness.draw.Pictures;
import org.likeness.gallery.EnrolledFace;
import org.likeness.gallery.Roster;
import org.likeness.photo.EncodedPhoto;
import org.likeness.photo.Photo;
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
        PhotoFiles.find(Served.ROOT.resolve("samples")).photos().stream()
            .filter(photo -> photo.getFileName().toString().contains("-"))
            .map(photo -> EncodedPhoto.read(photo).bytes())
            .toList();
    byte[] large = twentyFourMegapixels(Photo.read(small.getFirst()).toImage());
    Path file =
        Files.createTempDirectory(Served.ROOT.resolve("target"), "load").resolve("people.db");
    Map<String, Timings> timings = new ConcurrentSkipListMap<>();
    Map<String, String> acknowledged = new HashMap<>();
    try (Served server = Served.start(file);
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
      timings.forEach((label, times) -> System.out.printf("%-22s %s%n", label, times));
      System.out.printf(
          "Large photo: %,d bytes. Peak resident memory: %s.%n", large.length, server.peakMemory());
      String listed = last.call("GET", "/faces?size=100000", new byte[0]).body();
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

  /** The face in the middle of a grainy 6000×4000 JPEG, about the size of a camera's. */
  private static byte[] twentyFourMegapixels(BufferedImage face) {
    BufferedImage photo = new BufferedImage(6000, 4000, BufferedImage.TYPE_INT_RGB);
    int[] grain =
        new SplittableRandom(24)
            .ints(6000 * 4000, 0, 20)
            .map(g -> 0x607080 + 0x010101 * g)
            .toArray();
    photo.setRGB(0, 0, 6000, 4000, grain, 0, 6000);
    photo
        .getGraphics()
        .drawImage(face, 2200, 1100, 5 * face.getWidth(), 5 * face.getHeight(), null);
    return Pictures.jpeg(photo, 0.92f);
  }
}
