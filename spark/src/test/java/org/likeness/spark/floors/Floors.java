package org.likeness.spark.floors;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.likeness.FaceModel;
import org.likeness.batch.BatchEncoder;
import org.likeness.face.FaceChoice;
import org.likeness.face.FaceSearch;
import org.likeness.photo.PhotoFiles;
import org.likeness.spark.ClusterModel;
import org.likeness.spark.Encoding;
import org.likeness.spark.PhotoTables;
import org.likeness.template.Template;
import org.likeness.work.Progress;

/** The long checks that {@code tools/spark-floors} runs: see docs/spark.md. */
public final class Floors {
  private static final FaceSearch SEARCH = FaceSearch.of(FaceChoice.CENTER);
  private static final Path LFW =
      Path.of(System.getProperty("likeness.root")).resolveSibling("shared/data/lfw");

  private Floors() {}

  /** Runs {@code cluster}, {@code speed} or {@code costs}, with the jar and a scratch folder. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Path scratch = Path.of(args[2]);
    try (SparkSession spark =
        SparkSession.builder()
            .master("local[*]")
            .config("spark.ui.enabled", false)
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .getOrCreate()) {
      switch (args[0]) {
        case "cluster" -> cluster(spark, args[1], scratch);
        case "speed" -> speed(spark, scratch);
        case "costs" -> Costs.print(spark, PhotoFiles.find(LFW).photos(), scratch);
        default -> throw new IllegalArgumentException("name cluster, speed or costs");
      }
    }
  }

  private static void cluster(SparkSession spark, String jar, Path scratch)
      throws IOException, InterruptedException {
    Map<String, Object> expected = new HashMap<>();
    new BatchEncoder(FaceModel.embedded(), SEARCH, Progress.SILENT)
        .encode(
            PhotoFiles.find(LFW).photos(),
            outcome ->
                outcome.handle(
                    face -> expected.put(outcome.photo().toString(), face.template()),
                    (photo, failure) -> expected.put(photo.toString(), failure.reason().code())));
    for (boolean kill : List.of(false, true)) {
      Path out = scratch.resolve("faces-" + kill);
      List<String> log = submit(jar, out, kill);
      List<Row> rows =
          spark.read().parquet(out.toString()).select("photo", "template", "error").collectAsList();
      long same =
          rows.stream()
              .filter(
                  row ->
                      (row.isNullAt(1) ? row.get(2) : Template.fromBytes((byte[]) row.get(1)))
                          .equals(expected.get(row.getString(0))))
              .map(row -> row.getString(0))
              .distinct()
              .count();
      long lost = log.stream().filter(line -> line.contains("Lost task")).count();
      // The driver loads the model too.
      long loads = log.stream().filter(line -> line.contains("Loaded the embedded")).count() - 1;
      System.out.printf(
          "%s: %d rows, %d of %d photos as in encode, %d tasks lost, %d model loads on 2 executors%n",
          kill ? "One executor killed" : "Undisturbed",
          rows.size(),
          same,
          expected.size(),
          lost,
          loads);
      if (same != expected.size() || rows.size() != same || loads != 2 || kill != (lost > 0)) {
        throw new AssertionError(String.join("\n", log));
      }
    }
  }

  /** Encodes LFW through spark-submit's own class, and returns the log. */
  private static List<String> submit(String jar, Path out, boolean kill)
      throws IOException, InterruptedException {
    Process driver =
        SparkProcess.of(
                "org.apache.spark.deploy.SparkSubmit",
                "--master",
                LoopbackCluster.MASTER,
                "--conf",
                "spark.driver.host=127.0.0.1",
                "--conf",
                "spark.driver.bindAddress=127.0.0.1",
                "--conf",
                "spark.ui.enabled=false",
                jar,
                "encode",
                LFW.toString(),
                "--face",
                "center",
                "--out",
                out.toString())
            .directory(out.getParent().toFile())
            .redirectErrorStream(true)
            .start();
    List<String> log = new ArrayList<>();
    try (BufferedReader lines = driver.inputReader()) {
      int finished = 0;
      for (String line; (line = lines.readLine()) != null; ) {
        log.add(line);
        if (line.contains("Finished task") && ++finished == 3 && kill) {
          Thread.sleep(1000);
          driver
              .children()
              .filter(child -> child.info().command().orElse("").endsWith("java"))
              .findFirst()
              .orElseThrow()
              .destroyForcibly();
        }
      }
    }
    if (driver.waitFor() != 0) {
      throw new AssertionError(String.join("\n", log));
    }
    return log;
  }

  /** Both list the folder, read and encode; Spark also writes. The first round warms the JVM up. */
  private static void speed(SparkSession spark, Path scratch) throws IOException {
    Path folder = Files.createDirectories(scratch.resolve("photos"));
    for (Path photo : PhotoFiles.find(LFW).photos().subList(0, 4000)) {
      Files.createSymbolicLink(folder.resolve(photo.getFileName()), photo);
    }
    BatchEncoder here = new BatchEncoder(FaceModel.embedded(), SEARCH, Progress.SILENT);
    Encoding there = new Encoding(ClusterModel.embedded(), SEARCH, false, false);
    for (int round = 0; round < 3; round++) {
      String out = scratch.resolve("round" + round).toString();
      double plain = Costs.seconds(() -> here.encode(PhotoFiles.find(folder).photos(), _ -> {}));
      double job =
          Costs.seconds(
              () -> there.of(PhotoTables.folder(spark, folder.toString())).write().parquet(out));
      System.out.printf(
          Locale.ROOT,
          "Round %d: encode %.0f photos a second, Spark %.0f: %.0f%%%n",
          round,
          4000 / plain,
          4000 / job,
          100 * plain / job);
    }
  }
}
