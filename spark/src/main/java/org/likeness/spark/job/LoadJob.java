package org.likeness.spark.job;

import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.likeness.gallery.Gallery;
import org.likeness.spark.ClusterModel;
import org.likeness.spark.Loading;
import org.likeness.work.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "load", description = "Enrols each photo's main face in a gallery.")
final class LoadJob extends Job {
  @Parameters(paramLabel = "FACES", description = "A table that encode --crops wrote.")
  private String faces;

  @Option(
      names = "--gallery",
      required = true,
      paramLabel = "FILE-OR-URL",
      description = "A file on the driver, or a PostgreSQL URL.")
  private String location;

  @Option(names = "--name-from-file", description = "Ada.jpg shows Ada.")
  private boolean nameFromFile;

  @Override
  String run(SparkSession spark, ClusterModel model) {
    Dataset<Row> table = spark.read().parquet(faces);
    try (Gallery gallery = Gallery.open(location, model.get(), Progress.SILENT)) {
      Loading done = Loading.into(gallery, nameFromFile ? Loading.namedFromFiles(table) : table);
      return "Added %s faces; the gallery already had %s. Left out %s that are not their photo's main face."
          .formatted(done.added(), done.known(), done.others());
    }
  }
}
