package org.likeness.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.count_distinct;
import static org.apache.spark.sql.functions.count_if;
import static org.apache.spark.sql.functions.lit;

import java.util.HexFormat;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;
import org.likeness.FaceModel;
import org.likeness.error.LikenessException;

/**
 * The faces in a table that {@link Encoding} made, without its error rows. Immutable.
 *
 * @param size how many there are
 */
record FaceTable(Dataset<Row> rows, long size) {
  /** Templates and crops carry the versions of their own formats. */
  static final StructType SCHEMA =
      StructType.fromDDL(
          "photo string, person string, face int, main boolean, box array<double>, quality float,"
              + " model string, template binary, crop binary, fingerprint long, error string,"
              + " message string");

  /**
   * Checks that the faces are a model's, and that {@code photo} and {@code face} tell them apart.
   */
  static FaceTable of(Dataset<Row> table, FaceModel model) {
    Dataset<Row> faces = facesOf(table, model);
    Row counts = faces.agg(count_if(lit(true)), count_distinct(col("photo"), col("face"))).first();
    if (counts.getLong(0) != counts.getLong(1)) {
      throw new LikenessException(
          "Some rows of the table have the same photo and face. Give each photo its own name.");
    }
    return new FaceTable(faces, counts.getLong(0));
  }

  /** The rows that have a template, which must all be the model's. */
  static Dataset<Row> facesOf(Dataset<Row> table, FaceModel model) {
    Tables.require(
        table, "Name a table that encode wrote.", "template", "model", "photo", "face", "person");
    Dataset<Row> faces = table.where(col("error").isNull());
    List<Row> others =
        faces.select("model").where(col("model").notEqual(name(model))).takeAsList(1);
    if (!others.isEmpty()) {
      throw new LikenessException(
          "The table holds templates of model %s, and this is model %s. Use the --model that encoded it."
              .formatted(others.getFirst().getString(0), name(model)));
    }
    return faces;
  }

  static String name(FaceModel model) {
    return HexFormat.of().toHexDigits(model.id());
  }
}
