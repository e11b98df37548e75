package org.likeness.benchmarks.server;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.likeness.FaceModel;
import org.likeness.benchmarks.gallery.Crowd;
import org.likeness.benchmarks.gallery.FaceSet;
import org.likeness.benchmarks.input.Checkout;
import org.likeness.benchmarks.launch.Connection;
import org.likeness.benchmarks.launch.Launcher;
import org.likeness.benchmarks.launch.Served;
import org.likeness.benchmarks.measure.Effort;
import org.likeness.benchmarks.measure.Table;
import org.likeness.benchmarks.measure.Timings;
import org.likeness.gallery.Gallery;
import org.likeness.photo.EncodedPhoto;
import org.likeness.photo.Photo;
import org.likeness.work.Parallel;

/**
 * {@code recognize} beside {@link Gallery#identify} on the same LFW files and a gallery of 50,000
 * people, with one client, or one calling thread, a core. The two take turns.
 */
public final class ServerSpeed {
  private static final int CORES = Parallel.threads();
  private static final int ROUNDS = 3;
  private static final int TURN_MILLIS = Effort.either(2000, 100);

  /** Callers that each send photos one after another, and how long those took. */
  private record Callers(List<Function<byte[], ?>> each, Timings timings) {
    Callers(List<Function<byte[], ?>> each) {
      this(each, new Timings());
    }
  }

  private ServerSpeed() {}

  /** Throughput and latency. */
  public static List<Table> tables() throws IOException, ExecutionException, InterruptedException {
    FaceModel model = Checkout.model();
    Path file = Crowd.of(model).gallery(model, Effort.either(50_000, 100));
    List<byte[]> photos =
        FaceSet.LFW.photos().stream()
            .limit(Effort.either(500, 5))
            .map(photo -> EncodedPhoto.read(photo).bytes())
            .filter(photo -> !model.detect(Photo.read(photo)).isEmpty())
            .toList();
    try (Gallery gallery = Gallery.open(file, model);
        Served server = Served.start(Launcher.ready(), file)) {
      Function<byte[], ?> identify = photo -> gallery.identify(Photo.read(photo));
      Callers alone = new Callers(List.of(identify));
      Callers direct = new Callers(Collections.nCopies(CORES, identify));
      Callers served =
          new Callers(
              Stream.<Function<byte[], ?>>generate(() -> client(server)).limit(CORES).toList());
      call(new Callers(direct.each()), photos, 3 * TURN_MILLIS);
      call(new Callers(served.each()), photos, 8 * TURN_MILLIS);
      for (int round = 0; round < ROUNDS; round++) {
        for (Callers callers : List.of(direct, served, alone)) {
          call(callers, photos, TURN_MILLIS);
        }
      }
      Table table =
          new Table(
              "Through", "Callers", "Photos a second", "Share of Java's", "p50, ms", "p99, ms");
      row(table, "`Gallery.identify`", alone, direct);
      row(table, "`Gallery.identify`", direct, direct);
      row(table, "`recognize`", served, direct);
      return List.of(table);
    }
  }

  private static void row(Table table, String name, Callers callers, Callers java) {
    Timings timings = callers.timings();
    table.row(
        name,
        callers.each().size(),
        1000.0 * timings.count() / (ROUNDS * TURN_MILLIS),
        Table.percent((double) timings.count() / java.timings().count()),
        timings.millis(),
        timings.quantile(0.99));
  }

  private static Function<byte[], ?> client(Served server) {
    Connection connection = new Connection(server);
    return photo -> connection.post("/recognition/recognize", photo).value();
  }

  private static void call(Callers callers, List<byte[]> photos, int millis)
      throws ExecutionException, InterruptedException {
    long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
    Timings timings = callers.timings();
    AtomicInteger next = new AtomicInteger(timings.count());
    try (ExecutorService threads = Executors.newFixedThreadPool(callers.each().size())) {
      List<Future<?>> loops = new ArrayList<>();
      for (Function<byte[], ?> caller : callers.each()) {
        loops.add(
            threads.submit(
                () -> {
                  for (long start; (start = System.nanoTime()) - end < 0; timings.addSince(start)) {
                    var _ = caller.apply(photos.get(next.getAndIncrement() % photos.size()));
                  }
                }));
      }
      for (Future<?> loop : loops) {
        loop.get();
      }
    }
  }
}
