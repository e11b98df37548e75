package org.likeness.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.count;
import static org.apache.spark.sql.functions.count_distinct;
import static org.apache.spark.sql.functions.not;
import static org.apache.spark.sql.functions.trim;
import static org.apache.spark.sql.functions.udf;

import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.StreamSupport;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;
import org.likeness.error.LikenessException;
import org.likeness.gallery.Applicant;
import org.likeness.gallery.Gallery;
import org.likeness.gallery.HeadCrop;
import org.likeness.gallery.NewFace;
import org.likeness.template.Template;

/**
 * What came of enrolling a table of faces. Immutable.
 *
 * @param added how many faces were new to the gallery
 * @param known how many it already had
 * @param others how many were left out because they are not their photo's main face
 */
public record Loading(long added, long known, long others) {
  /**
   * Enrols each photo's main face, with its crop, under its {@code person}. The rows pass through
   * the driver, a partition at a time. Loading again adds only what is missing.
   *
   * @throws LikenessException before anything is added, if a face lacks its crop or person
   */
  public static Loading into(Gallery gallery, Dataset<Row> table) {
    Dataset<Row> all = FaceTable.facesOf(table, gallery.model());
    Dataset<Row> faces = all.where(col("main"));
    refuse(
        faces.where(col("fingerprint").isNull()),
        "has no crop, which a gallery needs. Encode with --crops.");
    refuse(
        faces.where(col("person").isNull().or(trim(col("person")).equalTo(""))),
        "has no person. Encode a table with the column \"person\", or use --name-from-file.");
    Row counts = faces.agg(count(col("person")), count_distinct(col("person"))).first();
    Iterable<Row> rows = faces.select("person", "fingerprint", "template", "crop")::toLocalIterator;
    long added =
        gallery.load(
            StreamSupport.stream(rows.spliterator(), false).map(Loading::face), counts.getLong(1));
    return new Loading(added, counts.getLong(0) - added, all.where(not(col("main"))).count());
  }

  /** The table with each photo named after its file, without the extension. */
  public static Dataset<Row> namedFromFiles(Dataset<Row> table) {
    UDF1<String, String> name = photo -> Applicant.fromFileName(Path.of(photo)).person();
    return table.withColumn("person", udf(name, DataTypes.StringType).apply(col("photo")));
  }

  private static NewFace face(Row row) {
    return new NewFace(
        UUID.randomUUID(),
        row.getString(0),
        row.getLong(1),
        Template.fromBytes((byte[]) row.get(2)),
        HeadCrop.fromBytes((byte[]) row.get(3)));
  }

  private static void refuse(Dataset<Row> faulty, String why) {
    List<Row> first = faulty.select("photo").takeAsList(1);
    if (!first.isEmpty()) {
      throw new LikenessException("The face in " + first.getFirst().getString(0) + " " + why);
    }
  }
}
