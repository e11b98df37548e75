package org.likeness.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import org.likeness.error.LikenessException;
import org.likeness.gallery.Applicant;
import org.likeness.photo.PhotoFiles;
import org.likeness.table.Table;

/**
 * Makes the tables that {@link Encoding} takes. Their columns are {@code photo}, a path or any
 * name; {@code person}, which may be null; and {@code content}, null where the file is to be read.
 * Thread-safe.
 */
public final class PhotoTables {
  private static final StructType SCHEMA =
      StructType.fromDDL("photo string, person string, content binary");

  /** Few enough that a lost task costs little, and enough that starting one costs less. */
  private static final int PHOTOS_A_TASK = 2000;

  private PhotoTables() {}

  /**
   * The photos under a folder, each of the person that its own folder names. Spark's own listing is
   * not used, since it passes over empty files and names such as {@code _DSC0001.JPG}.
   *
   * @param location a path that every executor has too, or a Hadoop URL
   */
  public static Dataset<Row> folder(SparkSession spark, String location) {
    List<Row> rows = new ArrayList<>();
    if (PhotoSource.isUrl(location)) {
      org.apache.hadoop.fs.Path root = new org.apache.hadoop.fs.Path(location);
      try {
        list(root.getFileSystem(spark.sparkContext().hadoopConfiguration()), root, rows);
      } catch (IOException e) {
        throw new LikenessException("Cannot list " + location + ": " + e.getMessage(), e);
      }
    } else if (Files.exists(Path.of(location))) {
      for (Path photo : PhotoFiles.find(Path.of(location).toAbsolutePath().normalize()).photos()) {
        rows.add(row(photo.toString(), Applicant.fromFolder(photo).person()));
      }
    }
    return spread(spark, rows, location);
  }

  /**
   * The photos in a CSV file on the driver, with the column {@code photo} and maybe {@code person}.
   */
  public static Dataset<Row> csv(SparkSession spark, Path file) {
    Set<Row> rows = new LinkedHashSet<>();
    Table.forEach(
        file,
        List.of("photo"),
        line -> {
          String photo = line.text("photo");
          rows.add(
              row(
                  PhotoSource.isUrl(photo)
                      ? photo
                      : line.path("photo").toAbsolutePath().normalize().toString(),
                  line.optional("person").orElse(null)));
        });
    return spread(spark, List.copyOf(rows), file.toString());
  }

  /**
   * The photos in any table with the column {@code photo} or {@code path}, and maybe {@code person}
   * and {@code content}.
   */
  public static Dataset<Row> of(Dataset<Row> table) {
    String photo = !Tables.has(table, "photo") && Tables.has(table, "path") ? "path" : "photo";
    Tables.require(table, "It holds each photo's path, or its name beside \"content\".", photo);
    Dataset<Row> photos =
        table.select(
            col(photo).cast("string").as("photo"),
            optional(table, "person", "string"),
            optional(table, "content", "binary"));
    // A table of paths is one small partition, however much work it stands for.
    return Tables.has(table, "content")
        ? photos
        : photos.repartition(partitions(table.sparkSession(), table.count()), col("photo"));
  }

  private static Column optional(Dataset<Row> table, String name, String type) {
    return (Tables.has(table, name) ? col(name) : lit(null)).cast(type).as(name);
  }

  // Opening each remote file to see what it is would take the driver days, so names decide here.
  private static void list(FileSystem files, org.apache.hadoop.fs.Path folder, List<Row> rows)
      throws IOException {
    for (FileStatus entry : files.listStatus(folder)) {
      org.apache.hadoop.fs.Path path = entry.getPath();
      if (path.getName().startsWith(".") || path.getName().equals("@eaDir")) {
        continue;
      }
      if (entry.isDirectory()) {
        list(files, path, rows);
      } else if (PhotoFiles.hasPhotoExtension(path.getName())) {
        rows.add(row(path.toString(), path.getParent().getName()));
      }
    }
  }

  private static Row row(String photo, @Nullable String person) {
    return RowFactory.create(photo, person, null);
  }

  private static Dataset<Row> spread(SparkSession spark, List<Row> rows, String source) {
    if (rows.isEmpty()) {
      throw new LikenessException("Found no photos in " + source + ".");
    }
    JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
    return spark.createDataFrame(context.parallelize(rows, partitions(spark, rows.size())), SCHEMA);
  }

  private static int partitions(SparkSession spark, long photos) {
    return Tables.partitions(photos, PHOTOS_A_TASK, spark.sparkContext().defaultParallelism());
  }
}
