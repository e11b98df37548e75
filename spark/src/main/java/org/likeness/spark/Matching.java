package org.likeness.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.row_number;
import static org.apache.spark.sql.functions.udf;
import static org.apache.spark.sql.functions.xxhash64;

import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.expressions.Window;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.storage.StorageLevel;
import org.likeness.error.LikenessException;
import org.likeness.gallery.search.Odds;
import org.likeness.template.Calibration;
import org.likeness.template.Template;

/**
 * Finds each face's most alike faces, exactly. Both tables are cut into shards, a task scores one
 * shard against another, and only each face's best few leave it. Immutable and thread-safe.
 *
 * @param top how many faces to keep for each
 * @param fmr the accepted chance that a face matches any stranger in the whole table
 * @param onlyMatches whether to leave out the faces that do not match
 */
public record Matching(ClusterModel model, int top, double fmr, boolean onlyMatches) {
  private static final int MOST_TOP = 10_000;
  private static final int SAMPLE = 2000;
  private static final int SHARD_BYTES = 64 << 20;

  /** What a face takes in memory beside its vector: its names, and the objects around them. */
  private static final int ENTRY_BYTES = 256;

  private static final StructType PAIRS =
      StructType.fromDDL(
          "photo string, face int, person string, other_photo string, other_face int, other_person string, score double");

  /** Checks the number and the rate. */
  public Matching {
    Calibration.checkRate(fmr);
    if (top < 1 || top > MOST_TOP) {
      throw new LikenessException("The number of candidates must be 1 to 10,000, not " + top + ".");
    }
  }

  /** For each face in {@code probes}, its best in {@code references}. */
  public Dataset<Row> between(Dataset<Row> probes, Dataset<Row> references) {
    FaceTable others = FaceTable.of(references, model.get());
    return match(shards(FaceTable.of(probes, model.get())), shards(others), others, false);
  }

  /** For each face in a table, its best among the others: who appears twice. */
  public Dataset<Row> within(Dataset<Row> faces) {
    FaceTable table = FaceTable.of(faces, model.get());
    JavaRDD<Shard> shards = shards(table);
    return match(shards, shards, table, true);
  }

  private Dataset<Row> match(
      JavaRDD<Shard> probes, JavaRDD<Shard> others, FaceTable table, boolean oneTable) {
    Calibration calibration = calibration(table);
    long strangers = Math.max(1, table.size() - (oneTable ? 1 : 0));
    // No score below this can match: the rate of one pair is at most −ln(1 − fmr) / strangers.
    double least =
        onlyMatches
            ? calibration.threshold(Math.min(1, -Math.log1p(-fmr) / strangers))
            : Double.NEGATIVE_INFINITY;
    int kept = top;
    JavaRDD<Row> pairs =
        probes
            .cartesian(others)
            .flatMap(pair -> pair._1().against(pair._2(), kept, least, oneTable));
    UDF1<Double, Double> chance = score -> Odds.any(calibration.fmr(score), (double) strangers);
    Column rank =
        row_number()
            .over(
                Window.partitionBy("photo", "face")
                    .orderBy(col("score").desc(), col("other_photo"), col("other_face")));
    Dataset<Row> best =
        table
            .rows()
            .sparkSession()
            .createDataFrame(pairs, PAIRS)
            .withColumn("rank", rank)
            .where(col("rank").leq(top))
            .withColumn("fmr", udf(chance, DataTypes.DoubleType).apply(col("score")))
            .withColumn("match", col("fmr").leq(fmr));
    return onlyMatches ? best.where(col("match")) : best;
  }

  /** The model's thresholds, or higher ones where the table's own strangers look more alike. */
  private Calibration calibration(FaceTable table) {
    List<Template> sample =
        table
            .rows()
            .orderBy(xxhash64(col("photo"), col("face")))
            .select("template")
            .takeAsList(SAMPLE)
            .stream()
            .map(row -> Template.fromBytes((byte[]) row.get(0)))
            .toList();
    return Odds.ofFaces(model.get().calibration(), sample, table.size()).forOneClaim();
  }

  private JavaRDD<Shard> shards(FaceTable table) {
    // n shards make n² tasks, so the root of the number of cores keeps them all busy.
    int cores = table.rows().sparkSession().sparkContext().defaultParallelism();
    int most = Math.max(1, SHARD_BYTES / (model.get().dimensions() + ENTRY_BYTES));
    int count = Tables.partitions(table.size(), most, (int) Math.ceil(Math.sqrt(2.0 * cores)));
    return table
        .rows()
        .select("photo", "face", "person", "template")
        .repartition(count, col("photo"))
        .javaRDD()
        .mapPartitions(rows -> List.of(Shard.of(rows)).iterator())
        .persist(StorageLevel.MEMORY_AND_DISK());
  }
}
