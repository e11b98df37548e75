package org.likeness.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.likeness.cli.Run.likeness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.testing.Prerequisites;
import tools.jackson.databind.JsonNode;

/** The gallery's commands, with the embedded model and the sample faces. */
class GalleryTest {
  @TempDir Path folder;
  private String gallery;

  private static Path sample(String name) {
    return Prerequisites.root().resolve("samples").resolve(name + ".jpg");
  }

  private Path copy(String sample, String to) throws IOException {
    Files.createDirectories(folder.resolve(to).getParent());
    return Files.copy(sample(sample), folder.resolve(to));
  }

  @BeforeEach
  void layOutStaff() throws IOException {
    gallery = "--gallery=" + folder.resolve("people.db");
    copy("first-1", "staff/Ada/1.jpg");
    copy("first-2", "staff/Ada/2.jpg");
    copy("second-1", "staff/=Zoë/1.jpg");
  }

  private Run enrolStaff() {
    return likeness("enroll", folder.resolve("staff"), gallery, "--json");
  }

  private String list() {
    return likeness("gallery", "list", gallery).out();
  }

  private static List<String> texts(Stream<JsonNode> objects, String key) {
    return objects.map(object -> object.path(key).asString("")).toList();
  }

  @Test
  void enrolsAFolderOnceAndSaysWhatItSkipped() throws IOException {
    Files.writeString(folder.resolve("staff/Ada/3.jpg"), "broken");

    Run first = enrolStaff();
    Run second = enrolStaff();

    assertThat(first.status()).isEqualTo(2);
    assertThat(texts(first.json().stream(), "person")).containsExactly("=Zoë", "Ada", "Ada", "");
    assertThat(texts(second.json().stream(), "id")).isEqualTo(texts(first.json().stream(), "id"));
    assertThat(second.err()).contains("3 already enrolled", "holds 3 photos of 2 people");
    assertThat(likeness("gallery", "list", gallery, "--csv").out())
        .isEqualTo("person,photos\n'=Zoë,1\nAda,2\n");
  }

  @Test
  void takesNamesFromAnOptionAFileNameOrATable() throws IOException {
    Path table =
        Files.writeString(folder.resolve("staff.csv"), "Person;Photo\r\nZoe;staff/=Zoë/1.jpg\r\n");

    likeness("enroll", folder.resolve("staff/Ada"), "--name", "Lovelace", gallery);
    likeness("enroll", table, gallery);
    Run twin = likeness("enroll", copy("first-3", "A. King.jpg"), "--name-from-file", gallery);

    assertThat(list()).isEqualTo("A. King: 1 photo\nLovelace: 2 photos\nZoe: 1 photo\n");
    assertThat(twin.err()).contains("also matches Lovelace");
  }

  @Test
  void doesNotMergeFoldersThatMerelyShareAName() throws IOException {
    Path one = copy("first-3", "staff/Ada/2019/a.jpg").getParent();
    Path other = copy("third-1", "staff/Alan/2019/b.jpg").getParent();

    assertThat(enrolStaff().err()).contains("would become one person, 2019");
    assertThat(likeness("enroll", one, other, gallery).out()).contains("of 1 person: 2019.");
  }

  @Test
  void namesEveryFaceAndDrawsThem() {
    enrolStaff();

    Run run = likeness("identify", sample("group"), gallery, "--json", "--top=5", "--draw", folder);

    List<JsonNode> faces =
        run.json()
            .getFirst()
            .get("faces")
            .valueStream()
            .sorted(Comparator.comparingDouble(face -> face.get("box").get(0).asDouble()))
            .toList();
    assertThat(texts(faces.stream(), "person")).containsExactly("Ada", "=Zoë", "", "");
    assertThat(faces.getLast().get("person").isNull()).isTrue();
    assertThat(texts(faces.getFirst().get("candidates").valueStream(), "person"))
        .containsExactly("Ada", "=Zoë");
    assertThat(folder.resolve("group.jpg")).isNotEmptyFile();
  }

  @Test
  void verifiesAClaim() {
    enrolStaff();

    assertThat(likeness("verify", sample("first-3"), "--person=ada", gallery).status()).isZero();
    assertThat(likeness("verify", sample("third-1"), "--person=ada", gallery).status()).isOne();
    assertThat(likeness("verify", sample("first-3"), "--person=Bo", gallery).status()).isEqualTo(2);
  }

  @Test
  void withoutAGallerySaysHowToMakeOne() {
    Run run = likeness("identify", sample("group"), gallery);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("likeness enroll");
    assertThat(folder.resolve("people.db")).doesNotExist();
  }

  @Test
  void removesRenamesExportsAndImports() {
    String id = enrolStaff().json().getLast().get("id").asString();
    likeness("gallery", "export", folder.resolve("backup.db"), gallery);

    likeness("gallery", "remove", "--id", id, gallery);
    likeness("gallery", "remove", "=zoë", gallery);
    likeness("gallery", "rename", "ada", "ADA", gallery);
    assertThat(list()).isEqualTo("ADA: 1 photo\n");
    assertThat(likeness("gallery", "remove", "--id", id, gallery).status()).isEqualTo(2);

    likeness("gallery", "import", folder.resolve("backup.db"), gallery);
    assertThat(list()).isEqualTo("=Zoë: 1 photo\nADA: 2 photos\n");
  }

  @Test
  void migratesToTheModelThatIsNamed() throws IOException {
    Path model = folder.resolve("own.model");
    Path people = MadeUpPeople.write(folder.resolve("made-up"), 1, 8, 3);
    MadeUpPeople.train(people, model);
    likeness("enroll", sample("first-1"), "--cropped", "--name=Ada", "--model", model, gallery);
    assertThat(likeness("identify", sample("first-2"), gallery).err()).contains("gallery migrate");

    assertThat(likeness("gallery", "migrate", gallery).out()).contains("Encoded 1 photo again");

    assertThat(likeness("identify", sample("first-1"), "--cropped", gallery).out()).contains("Ada");
  }

  @Test
  void clustersAndEnrolsAGroup() {
    Path out = folder.resolve("staff/groups");

    likeness("cluster", folder.resolve("staff"), "--out", out);
    Run again = likeness("cluster", folder.resolve("staff"), "--out", out, "--json");
    likeness("enroll", out.resolve("groups.csv"), "--group=1", "--name=Ada", gallery);

    assertThat(texts(again.json().stream(), "group")).containsExactly("2", "1", "1");
    assertThat(out.resolve("contact-sheet-1.jpg")).isNotEmptyFile();
    assertThat(list()).isEqualTo("Ada: 2 photos\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"postgresql://ada:s3c/r@t@db/faces", "postgres://db/faces?password=s3c"})
  void aMistypedCallDoesNotShowThePassword(String url) {
    assertThat(likeness("gallery", "list", "--galery=" + url).err())
        .contains("--galery=postgres")
        .doesNotContain("s3c", "r@t");
  }
}
