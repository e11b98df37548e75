package org.likeness.spark.job;

import static org.apache.spark.sql.functions.col;

import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import org.likeness.gallery.Gallery;
import org.likeness.spark.ClusterModel;
import org.likeness.spark.Matching;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "match", description = "Finds each face's most alike faces.")
final class MatchJob extends Job {
  @Parameters(index = "0", paramLabel = "FACES", description = "A table that encode wrote.")
  private String probes;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "OTHERS",
      description = "The table to search. Default: the rest of FACES.")
  private @Nullable String references;

  @Option(names = "--out", required = true, paramLabel = "TABLE", description = "A new folder.")
  private String out;

  @Option(names = "--top", paramLabel = "K", description = "Faces to keep for each. Default: 5.")
  private int top = 5;

  @Option(
      names = "--fmr",
      paramLabel = "RATE",
      description = "The accepted chance that a face matches any stranger. Default: 0.01.")
  private double fmr = Gallery.DEFAULT_FMR;

  @Option(names = "--only-matches", description = "Leaves out the faces that do not match.")
  private boolean onlyMatches;

  @Override
  String run(SparkSession spark, ClusterModel model) {
    Matching matching = new Matching(model, top, fmr, onlyMatches);
    Dataset<Row> faces = spark.read().parquet(probes);
    Dataset<Row> best =
        references == null || references.equals(probes)
            ? matching.within(faces)
            : matching.between(faces, spark.read().parquet(references));
    best.write().parquet(out);
    Dataset<Row> written = spark.read().parquet(out);
    return "Wrote %s pairs to %s. Faces with a match: %s."
        .formatted(
            written.count(), out, written.where(col("match").and(col("rank").equalTo(1))).count());
  }
}
