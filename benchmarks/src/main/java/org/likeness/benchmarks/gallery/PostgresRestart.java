package org.likeness.benchmarks.gallery;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.likeness.FaceModel;
import org.likeness.benchmarks.input.Checkout;
import org.likeness.gallery.Gallery;
import org.likeness.gallery.Identification;
import org.likeness.gallery.NewFace;
import org.likeness.gallery.error.GalleryException;
import org.likeness.work.Progress;

/**
 * Crashes the server that {@code LIKENESS_TEST_POSTGRES} names while two handles, of two threads
 * each, enrol and identify. Every failure must be a retryable one, no acknowledged face may be
 * lost, and the same handles must work afterwards.
 */
public final class PostgresRestart {
  private static final int RESTARTS = 3;

  private final Crowd crowd;
  private final Set<UUID> acknowledged = ConcurrentHashMap.newKeySet();
  private final Map<String, Integer> failures = new ConcurrentHashMap<>();
  private final AtomicInteger next = new AtomicInteger();
  private volatile boolean over;

  private PostgresRestart(Crowd crowd) {
    this.crowd = crowd;
  }

  /** Takes the folder that {@code tools/postgres} was started with. */
  public static void main(String[] args) throws Exception {
    FaceModel model = Checkout.model();
    PostgresRestart trial = new PostgresRestart(Crowd.of(model));
    String url = System.getenv("LIKENESS_TEST_POSTGRES") + "?schema=restart_" + System.nanoTime();
    try (Gallery one = Gallery.open(url, model, Progress.SILENT);
        Gallery other = Gallery.open(url, model, Progress.SILENT);
        ExecutorService threads = Executors.newCachedThreadPool()) {
      List<Future<?>> clients = new ArrayList<>();
      for (int i = 0; i < 2; i++) {
        clients.add(threads.submit(() -> trial.client(one, other)));
        clients.add(threads.submit(() -> trial.client(other, one)));
      }
      try {
        trial.crash(args[0]);
      } finally {
        trial.over = true;
      }
      for (Future<?> client : clients) {
        client.get();
      }
      Ledger.require(
          trial.acknowledged.stream().allMatch(id -> one.face(id).isPresent()), "a face is lost");
    }
    System.out.printf("%,d faces acknowledged, none lost%n", trial.acknowledged.size());
    trial.failures.forEach((message, count) -> System.out.println(count + " times: " + message));
  }

  private void crash(String folder) throws IOException, InterruptedException {
    for (int i = 0; i <= RESTARTS; i++) {
      int before = acknowledged.size();
      Thread.sleep(2000);
      Ledger.require(acknowledged.size() > before, "the clients did not recover");
      if (i < RESTARTS) {
        String script = Checkout.ROOT.resolve("tools/postgres").toString();
        int status = new ProcessBuilder(script, "restart", folder).inheritIO().start().waitFor();
        Ledger.require(status == 0, "the server did not restart");
      }
    }
  }

  private int client(Gallery writer, Gallery reader) throws InterruptedException {
    while (!over) {
      int person = next.getAndIncrement();
      NewFace face = Crowd.face("P" + person, 0, crowd.person(person));
      try {
        acknowledged.add(writer.add(List.of(face)).getFirst().id());
        Identification seen = reader.identify(List.of(face.template()), 1, 0.01).getFirst();
        Ledger.require(
            seen.candidates().getFirst().person().equals(face.person()), "a face is not seen");
      } catch (GalleryException e) {
        Ledger.require(e.reason() == GalleryException.Reason.UNAVAILABLE, e.toString());
        failures.merge(String.valueOf(e.getMessage()), 1, Integer::sum);
        Thread.sleep(50);
      }
    }
    return next.get();
  }
}
