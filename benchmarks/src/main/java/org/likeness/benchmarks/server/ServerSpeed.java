package org.likeness.benchmarks.server;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.likeness.FaceModel;
import org.likeness.benchmarks.gallery.Crowd;
import org.likeness.benchmarks.gallery.FaceSet;
import org.likeness.gallery.Gallery;
import org.likeness.photo.EncodedPhoto;
import org.likeness.photo.Photo;

/**
 * {@code recognize} beside {@link Gallery#identify} on the same LFW files and a gallery of 50,000
 * people, with one client, or one calling thread, a core. The two take turns.
 */
public final class ServerSpeed {
  private static final int PEOPLE = 50_000;
  private static final int CORES = Runtime.getRuntime().availableProcessors();
  private static final int ROUNDS = 3;
  private static final int ROUND_SECONDS = 3;

  private interface Caller {
    void call(byte[] photo) throws IOException;
  }

  private ServerSpeed() {}

  /** With the argument {@code prepare} it only builds the gallery. */
  public static void main(String[] args) throws Exception {
    FaceModel model = FaceModel.embedded();
    Path file = Crowd.of(model).gallery(model, PEOPLE);
    if (args.length > 0) {
      return;
    }
    List<byte[]> photos =
        FaceSet.LFW.photos().stream()
            .limit(500)
            .map(photo -> EncodedPhoto.read(photo).bytes())
            .filter(photo -> !model.detect(Photo.read(photo)).isEmpty())
            .toList();
    try (Gallery gallery = Gallery.open(file, model);
        Served server = Served.start(file)) {
      List<Caller> library =
          Collections.nCopies(CORES, photo -> gallery.identify(Photo.read(photo)));
      List<Caller> clients = Stream.generate(() -> client(server)).limit(CORES).toList();
      run(library, photos, 15, new Timings());
      run(clients, photos, 24, new Timings());
      Timings direct = new Timings();
      Timings served = new Timings();
      Timings alone = new Timings();
      for (int round = 0; round < ROUNDS; round++) {
        run(library, photos, ROUND_SECONDS, direct);
        run(clients, photos, ROUND_SECONDS, served);
        run(library.subList(0, 1), photos, 1, alone);
      }
      report(direct, served, alone);
    }
  }

  private static void report(Timings direct, Timings served, Timings alone) {
    double seconds = ROUNDS * ROUND_SECONDS;
    System.out.printf("Library, one caller:  %s%n", alone);
    System.out.printf(
        "Library, %d callers:   %s, %.0f a second%n", CORES, direct, direct.count() / seconds);
    System.out.printf(
        "Server, %d clients:    %s, %.0f a second%n", CORES, served, served.count() / seconds);
    System.out.printf(
        "The server has %.0f%% of the library's throughput. Its p99 is %.1f times the library's"
            + " median under the same load, and %.1f times that of one caller.%n",
        100.0 * served.count() / direct.count(),
        served.quantile(0.99) / direct.quantile(0.5),
        served.quantile(0.99) / alone.quantile(0.5));
  }

  private static Caller client(Served server) {
    Connection connection = new Connection(server);
    return photo -> {
      Connection.Answer answer = connection.call("POST", "/recognize", photo);
      if (answer.status() != 200) {
        throw new IOException(answer.toString());
      }
    };
  }

  private static void run(List<Caller> callers, List<byte[]> photos, int seconds, Timings timings)
      throws Exception {
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
    AtomicInteger next = new AtomicInteger(timings.count());
    List<Callable<Boolean>> loops = new ArrayList<>();
    for (Caller caller : callers) {
      loops.add(
          () -> {
            for (long start; (start = System.nanoTime()) - end < 0; timings.addSince(start)) {
              caller.call(photos.get(next.getAndIncrement() % photos.size()));
            }
            return true;
          });
    }
    try (ExecutorService threads = Executors.newFixedThreadPool(callers.size())) {
      for (Future<Boolean> loop : threads.invokeAll(loops)) {
        loop.get();
      }
    }
  }
}
