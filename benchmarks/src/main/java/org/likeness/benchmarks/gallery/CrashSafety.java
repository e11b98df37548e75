package org.likeness.benchmarks.gallery;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.likeness.FaceModel;
import org.likeness.benchmarks.input.Checkout;
import org.likeness.face.FaceImage;
import org.likeness.gallery.Applicant;
import org.likeness.gallery.Gallery;
import org.likeness.gallery.error.GalleryException;
import org.likeness.photo.Photo;
import org.likeness.training.Calibrator;
import org.likeness.training.Fitter;
import org.likeness.training.LabelledFace;
import org.likeness.training.PairScores;
import org.likeness.training.recipe.Recipe;
import org.likeness.work.Progress;

/**
 * Shows that a gallery loses nothing that it has acknowledged. The models are two tiny ones, so
 * that most of a worker's time goes into writing.
 *
 * <ul>
 *   <li>{@code kill N}: SIGKILL at N random moments of enrolling, removing and migrating.
 *   <li>{@code full DIR}: each of the three until DIR, on a file system of a few MB, is full.
 *   <li>{@code together}: four processes write at once, while this one looks up each change.
 * </ul>
 */
public final class CrashSafety {
  private static final List<String> JOBS = List.of("enrol", "remove", "migrate");

  private final Ledger ledger = new Ledger();
  private final List<Path> models = new ArrayList<>();
  private final Set<String> unseen = ConcurrentHashMap.newKeySet();
  private final Path file;

  private CrashSafety(Path folder) throws IOException {
    file = Files.createTempFile(folder, "crash", ".db");
    List<LabelledFace> faces =
        FaceSet.ORL.photos().stream()
            .map(
                p ->
                    new LabelledFace(
                        Applicant.fromFolder(p).person(), FaceImage.cropped(Photo.read(p))))
            .toList();
    for (String patches : List.of("patches=2x2", "patches=3x2")) {
      FaceModel model =
          new Fitter(faces, null, Progress.SILENT).fit(Recipe.named("lbp").with(patches));
      models.add(FaceSet.SCRATCH.resolve(patches + ".model"));
      model.calibrated(Calibrator.of(PairScores.of(model, faces))).write(models.getLast());
    }
    open().close();
  }

  /** Runs one of the three trials. */
  public static void main(String[] args) throws Exception {
    Path scratch = Files.createDirectories(FaceSet.SCRATCH);
    CrashSafety trial = new CrashSafety(args[0].equals("full") ? Path.of(args[1]) : scratch);
    switch (args[0]) {
      case "kill" -> trial.kill(Integer.parseInt(args[1]));
      case "full" -> trial.fill();
      case "together" -> trial.together();
      default -> throw new IllegalArgumentException("name kill N, full DIR or together");
    }
    System.out.println(trial.ledger);
    Files.delete(trial.file);
  }

  private void kill(int times) throws IOException, InterruptedException, SQLException {
    Random random = new Random(1);
    for (int round = 0; round < times; round++) {
      Process worker = start(JOBS.get(round % JOBS.size()));
      BufferedReader lines = worker.inputReader();
      // The clock starts at the first change, so that no kill is spent on Java's start-up.
      ledger.record(Objects.requireNonNull(lines.readLine()));
      Thread reader = Thread.ofPlatform().start(() -> lines.lines().forEach(ledger::record));
      Thread.sleep(random.nextInt(400));
      Ledger.require(worker.isAlive(), "the worker ended by itself");
      // Through the handle, which leaves what it printed to be read.
      worker.toHandle().destroyForcibly();
      worker.waitFor();
      reader.join();
      check();
    }
  }

  private void fill() throws IOException, SQLException {
    Random random = new Random(1);
    untilFull("enrol", 2 << 20);
    for (int round = 0; round < 15; round++) {
      untilFull(JOBS.get(round % JOBS.size()), random.nextInt(300_000));
    }
  }

  /** Runs a job with this many bytes free, until it fails or has shown that they are enough. */
  private void untilFull(String job, int room) throws IOException, SQLException {
    int surplus = (int) Math.max(0, Files.getFileStore(file).getUsableSpace() - room);
    Path ballast = Files.write(file.resolveSibling("ballast"), new byte[surplus]);
    Process worker = start(job);
    List<String> lines = new ArrayList<>();
    BufferedReader reader = worker.inputReader();
    for (String line; (line = reader.readLine()) != null; ) {
      lines.add(line);
      if (lines.size() == 60) {
        worker.toHandle().destroyForcibly();
      }
    }
    lines.forEach(ledger::record);
    System.out.println(job + " with " + room + " bytes free: " + lines.getLast());
    Files.delete(ballast);
    check();
  }

  private void together() throws Exception {
    try (Gallery gallery = open();
        ExecutorService threads = Executors.newCachedThreadPool()) {
      List<Process> workers = new ArrayList<>();
      List<Future<?>> readers = new ArrayList<>();
      for (String job : List.of("enrol", "enrol", "enrol", "remove")) {
        Process worker = start(job);
        workers.add(worker);
        readers.add(
            threads.submit(() -> worker.inputReader().lines().forEach(l -> follow(l, gallery))));
      }
      Thread.sleep(15_000);
      workers.forEach(worker -> worker.toHandle().destroyForcibly());
      for (Future<?> reader : readers) {
        reader.get();
      }
      Ledger.require(
          unseen.stream().allMatch(n -> gallery.person(n).isEmpty()), "a face was not seen");
    }
    check();
  }

  private void follow(String line, Gallery gallery) {
    ledger.record(line);
    String[] words = line.split(" ", -1);
    Ledger.require(!words[0].equals("failed"), line);
    if (words[0].equals("removed")) {
      Ledger.require(gallery.person(words[1]).isEmpty(), "a removal is not seen");
    } else if (words[0].equals("enrolled") && gallery.face(UUID.fromString(words[2])).isEmpty()) {
      // The remover may have been quicker than this thread. Its line is then on its way.
      unseen.add(words[1]);
    }
  }

  private void check() throws SQLException {
    try (Gallery gallery = open()) {
      ledger.check(file, gallery);
    }
  }

  /** Opens the gallery with whichever model it has now, and puts that one first. */
  private Gallery open() {
    try {
      return Gallery.open(file, FaceModel.read(models.getFirst()));
    } catch (GalleryException e) {
      Ledger.require(e.reason() == GalleryException.Reason.OTHER_MODEL, e.toString());
      Collections.reverse(models);
      return Gallery.open(file, FaceModel.read(models.getFirst()));
    }
  }

  private Process start(String job) throws IOException {
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "--enable-native-access=ALL-UNNAMED",
            "-XX:TieredStopAtLevel=1",
            "-Dlikeness.vector=false",
            "-Dlikeness.root=" + Checkout.ROOT,
            "-Dorg.sqlite.tmpdir=" + FaceSet.SCRATCH,
            "-cp",
            System.getProperty("java.class.path"),
            CrashWorker.class.getName(),
            file.toString(),
            models.getFirst().toString(),
            models.getLast().toString(),
            job)
        .redirectError(ProcessBuilder.Redirect.INHERIT)
        .start();
  }
}
