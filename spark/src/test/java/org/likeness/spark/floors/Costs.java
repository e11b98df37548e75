package org.likeness.spark.floors;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.concat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.likeness.face.FaceChoice;
import org.likeness.face.FaceSearch;
import org.likeness.gallery.Gallery;
import org.likeness.spark.ClusterModel;
import org.likeness.spark.Encoding;
import org.likeness.spark.Loading;
import org.likeness.spark.Matching;
import org.likeness.spark.PhotoTables;

/** Measures what docs/sizing.md starts from. */
final class Costs {
  private static final int PHOTOS = 2000;
  private static final int COPIES = 30;

  private Costs() {}

  static double seconds(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e9;
  }

  static void print(SparkSession spark, List<Path> lfw, Path scratch) throws IOException {
    Path list =
        Files.write(
            scratch.resolve("photos.csv"),
            Stream.concat(
                    Stream.of("photo,person"),
                    lfw.stream()
                        .limit(PHOTOS)
                        .map(photo -> photo + "," + photo.getParent().getFileName()))
                .toList());
    ClusterModel model = ClusterModel.embedded();
    Encoding encoding = new Encoding(model, FaceSearch.of(FaceChoice.CENTER), false, true);
    encoding.of(PhotoTables.csv(spark, list)).write().parquet(scratch + "/warm");
    Path table = scratch.resolve("faces");
    double encode =
        seconds(() -> encoding.of(PhotoTables.csv(spark, list)).write().parquet(table.toString()));
    Dataset<Row> faces = spark.read().parquet(table.toString()).where("error is null");
    long count = faces.count();
    Encoding bare = new Encoding(model, FaceSearch.of(FaceChoice.CENTER), false, false);
    double plain =
        seconds(() -> bare.of(PhotoTables.csv(spark, list)).write().parquet(scratch + "/bare"));
    report("Photos encoded a second", PHOTOS / plain);
    report("Photos encoded a second, with crops", PHOTOS / encode);
    report("Bytes a face in Parquet, with crops", bytes(table) / count);
    report("Bytes a face in Parquet, without", bytes(scratch.resolve("bare")) / count);

    Path file = Files.createDirectories(scratch.resolve("gallery")).resolve("g.db");
    try (Gallery gallery = Gallery.open(file, model.get())) {
      report(
          "Faces loaded into SQLite a second", count / seconds(() -> Loading.into(gallery, faces)));
    }
    report("Bytes a face in SQLite", bytes(file.getParent()) / count);

    Matching matching = new Matching(model, 5, Gallery.DEFAULT_FMR, false);
    matching.within(faces).write().parquet(scratch + "/warm-pairs");
    Dataset<Row> many =
        faces
            .drop("crop")
            .crossJoin(spark.range(COPIES))
            .withColumn("photo", concat(col("photo"), col("id")));
    double match = seconds(() -> matching.within(many).write().parquet(scratch + "/pairs"));
    report(
        "Pairs scored a second, among " + count * COPIES + " faces",
        Math.pow((double) count * COPIES, 2) / match);
  }

  private static double bytes(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return (double) files.mapToLong(file -> file.toFile().length()).sum();
    }
  }

  private static void report(String name, double value) {
    System.out.printf(Locale.ROOT, "%s: %,.0f%n", name, value);
  }
}
