package org.likeness.spark.job;

import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.FaceModel;
import org.likeness.ModelParts;
import org.likeness.batch.BatchEncoder;
import org.likeness.gallery.Gallery;
import org.likeness.gallery.HeadCrop;
import org.likeness.gallery.Person;
import org.likeness.photo.Photo;
import org.likeness.template.Cohort;
import org.likeness.template.Template;
import org.likeness.testing.Prerequisites;

/** The jobs in local mode, on the sample photos. */
class JobsTest {
  private static final List<String> PEOPLE = List.of("first", "second", "third");
  private static final FaceModel MODEL = FaceModel.embedded();

  @TempDir private static Path folder;
  private static SparkSession spark;
  private static Path photos;
  private static Path faces;

  @BeforeAll
  static void encode() throws IOException {
    spark =
        SparkSession.builder()
            .master("local[2]")
            .config("spark.ui.enabled", false)
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.sql.shuffle.partitions", 2)
            .config("spark.sql.codegen.wholeStage", false)
            .getOrCreate();
    photos = folder.resolve("photos");
    for (String person : PEOPLE) {
      Path own = Files.createDirectories(photos.resolve(person));
      Files.copy(sample(person + "-1"), own.resolve("_DSC 1.JPG"));
      Files.copy(sample(person + "-2"), own.resolve("2.jpg"));
    }
    Files.copy(sample("group"), photos.resolve("group.jpg"));
    Files.write(photos.resolve("empty.jpg"), new byte[0]);
    Files.write(
        photos.resolve("cut.jpg"), Arrays.copyOf(Files.readAllBytes(sample("first-1")), 2000));
    Files.writeString(photos.resolve("README"), "no photo");
    faces = folder.resolve("faces");
    assertThat(run("encode", photos, "--crops", "--out", faces))
        .contains("Wrote 10 faces", "unreadable 2.");
  }

  @AfterAll
  static void stop() {
    spark.stop();
  }

  @Test
  void templatesAreThoseOfABatchOnOneMachine() {
    List<Row> rows = read(faces).where(col("main")).collectAsList();
    assertThat(rows).hasSize(6);
    for (Row row : rows) {
      assertThat(template(row)).isEqualTo(encodeHere(Path.of(row.<String>getAs("photo"))));
    }
  }

  @Test
  void readsHadoopUrlsAndTables() throws IOException {
    Path first = photos.resolve("first/2.jpg");
    assertThat(run("encode", "file:" + photos, "--face", "largest", "--out", folder.resolve("url")))
        .contains("Wrote 7 faces", "unreadable 2.");
    Path list =
        Files.writeString(
            folder.resolve("list.csv"),
            "Person;Photo\r\nAda;photos/first/2.jpg\r\nBo;gone.jpg\r\n");
    assertThat(run("encode", list, "--out", folder.resolve("listed")))
        .contains("Wrote 1 faces", "unreadable 1.");
    assertThat(run("load", folder.resolve("listed"), "--gallery", folder.resolve("no.db")))
        .contains("--crops");

    Path blobs = folder.resolve("blobs");
    spark
        .createDataFrame(
            List.of(
                RowFactory.create("7", Files.readAllBytes(first)),
                RowFactory.create("8", new byte[9])),
            StructType.fromDDL("path string, content binary"))
        .write()
        .parquet(blobs.toString());
    Path out = folder.resolve("fromBlobs");
    assertThat(run("encode", "--table", blobs, "--crops", "--out", out))
        .contains("unsupported-format 1");
    assertThat(template(read(out).where("photo = '7'").first())).isEqualTo(encodeHere(first));
    assertThat(run("load", out, "--gallery", folder.resolve("no.db"))).contains("has no person");
    assertThat(run("match", blobs, "--out", folder.resolve("no")))
        .contains("no column \"template\"");
  }

  @Test
  void selfMatchingKeepsWhatScoringEveryPairKeeps() {
    Path out = folder.resolve("twice");
    assertThat(run("match", faces, "--top", 3, "--out", out)).contains("Wrote 30 pairs");
    List<Row> all = read(faces).where("error is null").collectAsList();
    List<Row> pairs = read(out).orderBy("rank").collectAsList();
    for (Row face : all) {
      List<Double> best =
          all.stream()
              .filter(other -> !key(other).equals(key(face)))
              .map(other -> template(face).score(template(other)))
              .sorted(Comparator.reverseOrder())
              .limit(3)
              .toList();
      assertThat(pairs)
          .filteredOn(pair -> key(pair).equals(key(face)))
          .map(pair -> pair.<Double>getAs("score"))
          .isEqualTo(best);
    }
  }

  @Test
  void onlyOnePersonsFacesMatchAcrossTables() {
    Path known = folder.resolve("known");
    Path seen = folder.resolve("seen");
    read(faces)
        .where("photo like '%1.JPG' and person != 'third'")
        .write()
        .parquet(known.toString());
    read(faces).where("photo like '%2.jpg'").write().parquet(seen.toString());
    run("match", seen, known, "--only-matches", "--fmr", 0.1, "--out", folder.resolve("named"));
    assertThat(read(folder.resolve("named")).collectAsList())
        .map(pair -> pair.getAs("person") + " is " + pair.getAs("other_person"))
        .containsExactlyInAnyOrder("first is first", "second is second");
  }

  @Test
  void loadsMainFacesWithTheirCropsOnce() {
    Path file = folder.resolve("g.db");
    assertThat(run("load", faces, "--gallery", file)).contains("Added 6 faces", "Left out 4");
    assertThat(run("load", faces, "--gallery", file)).contains("Added 0 faces", "already had 6");
    try (Gallery gallery = Gallery.open(file, MODEL)) {
      assertThat(gallery.people()).map(Person::name).isEqualTo(PEOPLE);
      assertThat(gallery.enroll("first", Photo.read(sample("first-1"))).added()).isFalse();
      HeadCrop crop =
          gallery.crop(gallery.faces("second", 0, 1).items().getFirst().id()).orElseThrow();
      assertThat(gallery.identify(Photo.read(crop.jpeg())).getFirst().person()).contains("second");
    }
  }

  @Test
  void refusesAnotherModelAndATableThatExists() {
    ModelParts parts = MODEL.parts();
    Cohort cohort = Cohort.of(new float[][] {new float[MODEL.dimensions()]}, 1);
    Path other = folder.resolve("other.model");
    FaceModel.of(
            new ModelParts(
                parts.detector(), parts.encoder(), cohort, parts.calibration(), parts.provenance()))
        .write(other);
    assertThat(run("match", faces, "--model", other, "--out", folder.resolve("no")))
        .contains("Use the --model that encoded it");
    assertThat(run("encode", photos, "--out", faces)).contains("already exists");
  }

  private static String run(Object... args) {
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text);
    Main.run(out, out, Stream.of(args).map(String::valueOf).toArray(String[]::new));
    return text.toString();
  }

  private static Path sample(String name) {
    return Prerequisites.root().resolve("samples/" + name + ".jpg");
  }

  private static Template encodeHere(Path photo) {
    return new BatchEncoder(MODEL).encode(List.of(photo)).getFirst().value().template();
  }

  private static Dataset<Row> read(Path table) {
    return spark.read().parquet(table.toString());
  }

  private static Template template(Row row) {
    return Template.fromBytes(row.getAs("template"));
  }

  private static String key(Row row) {
    return row.getAs("photo") + "#" + row.getAs("face");
  }
}
