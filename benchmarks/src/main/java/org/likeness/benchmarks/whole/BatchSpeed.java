package org.likeness.benchmarks.whole;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.likeness.FaceModel;
import org.likeness.batch.BatchEncoder;
import org.likeness.batch.Outcome;
import org.likeness.benchmarks.input.Checkout;
import org.likeness.benchmarks.input.TestFolder;
import org.likeness.benchmarks.launch.Connection;
import org.likeness.benchmarks.launch.Launcher;
import org.likeness.benchmarks.launch.Served;
import org.likeness.benchmarks.measure.Effort;
import org.likeness.benchmarks.measure.Table;
import org.likeness.face.FaceChoice;
import org.likeness.face.FaceSearch;
import org.likeness.gallery.Applicant;
import org.likeness.gallery.Gallery;
import org.likeness.gallery.cluster.Clustering;
import org.likeness.gallery.cluster.PhotoLibrary;
import org.likeness.photo.EncodedPhoto;
import org.likeness.photo.PersonPhoto;
import org.likeness.work.Parallel;
import org.likeness.work.Progress;

/** Encoding, enrolling and clustering folders of LFW's photos, up to nearly all of them. */
public final class BatchSpeed {
  private static final FaceSearch LARGEST = FaceSearch.of(FaceChoice.LARGEST);

  private final FaceModel model = Checkout.model();
  private final Path scratch = Checkout.scratch();
  private final Launcher launcher;
  private final Served server;
  private int runs;

  private BatchSpeed(Launcher launcher, Served server) throws IOException {
    this.launcher = launcher;
    this.server = server;
  }

  /** A row for each feature and size. */
  public static List<Table> tables() throws IOException {
    List<TestFolder> folders = new ArrayList<>();
    for (int count : Effort.either(List.of(100, 1000, 13_000), List.of(4, 8))) {
      folders.add(TestFolder.of("lfw", count));
    }
    Launcher launcher = Launcher.ready();
    Table table = Job.table();
    try (Served server = Served.start(launcher, Checkout.scratch().resolve("people.db"))) {
      new BatchSpeed(launcher, server).jobs().forEach(job -> job.measure(folders, table));
    }
    return List.of(table);
  }

  private List<Job> jobs() {
    return List.of(
        new Job(
            "Encode",
            this::encode,
            folder -> post(folder, _ -> "/detection/detect?face_plugins=calculator&limit=1"),
            folder ->
                launcher.withModel(
                    "encode", folder.path(), "--face=largest", "--out=" + fresh(".npy")),
            (_, output) -> results(output)),
        new Job(
            "Enrol",
            this::enrol,
            this::enrolOverHttp,
            folder ->
                launcher.withModel(
                    "enroll", folder.path(), "--face=largest", "--gallery=" + fresh(".db")),
            (_, output) -> results(output)),
        new Job(
            "Cluster",
            this::cluster,
            null,
            folder -> launcher.withModel("cluster", folder.path()),
            (_, output) -> results(output)));
  }

  private long encode(TestFolder folder) {
    BatchEncoder encoder = new BatchEncoder(model, LARGEST, Progress.SILENT);
    return encoder.encode(folder.files()).stream().filter(Outcome::isDone).count();
  }

  private long enrol(TestFolder folder) {
    try (Gallery gallery = Gallery.open(fresh(".db"), model)) {
      List<Applicant> photos = folder.files().stream().map(Applicant::fromFolder).toList();
      gallery.enrollAll(photos, LARGEST, Progress.SILENT, _ -> {});
      return gallery.size().faces();
    }
  }

  /** The server keeps one gallery, so each run takes new names: else it would skip the photos. */
  private long enrolOverHttp(TestFolder folder) {
    String path = "/likeness/enroll?face=0&name=" + runs++ + "-";
    return post(folder, photo -> path + photo.person());
  }

  private long cluster(TestFolder folder) {
    return PhotoLibrary.group(
            folder.files(), FaceSearch.DEFAULT, new Clustering(model), false, (_, _) -> {})
        .faces()
        .size();
  }

  /** Posts each photo, with one client a core. */
  private long post(TestFolder folder, Function<PersonPhoto, String> path) {
    AtomicInteger next = new AtomicInteger();
    AtomicLong done = new AtomicLong();
    Parallel.forEach(
        Parallel.threads(),
        _ -> {
          try (Connection client = new Connection(server)) {
            for (int i; (i = next.getAndIncrement()) < folder.photos().size(); ) {
              PersonPhoto one = folder.photos().get(i);
              byte[] photo = EncodedPhoto.read(one.photo()).bytes();
              done.addAndGet(client.post(path.apply(one), photo).isDone() ? 1 : 0);
            }
          }
        });
    return done.get();
  }

  private Path fresh(String extension) {
    return scratch.resolve(runs++ + extension);
  }

  private static long results(String jsonLines) {
    return jsonLines.lines().filter(line -> !line.contains("\"error\":")).count();
  }
}
