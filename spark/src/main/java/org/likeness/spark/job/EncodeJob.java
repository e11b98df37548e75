package org.likeness.spark.job;

import static org.apache.spark.sql.functions.col;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import org.likeness.error.LikenessException;
import org.likeness.face.FaceChoice;
import org.likeness.face.FaceSearch;
import org.likeness.spark.ClusterModel;
import org.likeness.spark.Encoding;
import org.likeness.spark.PhotoTables;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "encode", description = "Encodes photos to Parquet, one row a face.")
final class EncodeJob extends Job {
  private static final String READ_ROWS = "spark.sql.parquet.columnarReaderBatchSize";

  @Parameters(
      paramLabel = "PHOTOS",
      description = "A folder, a .csv file or, with --table, a Parquet table.")
  private String photos;

  @Option(names = "--table", description = "PHOTOS is a Parquet table.")
  private boolean table;

  @Option(names = "--out", required = true, paramLabel = "TABLE", description = "A new folder.")
  private String out;

  @Option(names = "--crops", description = "Keeps the crops that load needs.")
  private boolean crops;

  @Option(
      names = "--face",
      paramLabel = "dominant|largest|center",
      description = "Encodes only this face of each photo.")
  private @Nullable FaceChoice face;

  @Option(names = "--cropped", description = "Each image is already one cropped face.")
  private boolean cropped;

  @Option(names = "--min-face", paramLabel = "PIXELS", description = "The smallest face to find.")
  private int minFace;

  @Override
  String run(SparkSession spark, ClusterModel model) {
    FaceSearch search =
        new FaceSearch(cropped, Objects.requireNonNullElse(face, FaceChoice.DOMINANT), minFace);
    new Encoding(model, search, face == null, crops).of(read(spark)).write().parquet(out);
    long faces = 0;
    List<String> failures = new ArrayList<>();
    for (Row row : spark.read().parquet(out).groupBy(col("error")).count().collectAsList()) {
      if (row.isNullAt(0)) {
        faces = row.getLong(1);
      } else {
        failures.add(row.getString(0) + " " + row.getLong(1));
      }
    }
    String summary =
        "Wrote %s faces to %s.".formatted(faces, out)
            + (failures.isEmpty()
                ? ""
                : " Photos with an error row: "
                    + failures.stream().sorted().collect(Collectors.joining(", "))
                    + ".");
    if (faces == 0) {
      throw new LikenessException(summary);
    }
    return summary;
  }

  private Dataset<Row> read(SparkSession spark) {
    String name = photos.toLowerCase(Locale.ROOT);
    if (name.endsWith(".csv") || name.endsWith(".tsv")) {
      return PhotoTables.csv(spark, Path.of(photos));
    }
    if (table || name.matches(".*\\.parquet/?")) {
      // Spark reads 4,096 rows at once, which as whole photos would fill any executor.
      spark.conf().set(READ_ROWS, spark.sparkContext().getConf().get(READ_ROWS, "16"));
      return PhotoTables.of(spark.read().parquet(photos));
    }
    return PhotoTables.folder(spark, photos);
  }
}
