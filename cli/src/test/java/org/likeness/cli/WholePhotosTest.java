package org.likeness.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.likeness.cli.Run.likeness;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.draw.Pictures;
import org.likeness.photo.Photo;
import org.likeness.photo.PhotoFiles;
import org.likeness.testing.Prerequisites;
import tools.jackson.databind.JsonNode;

/** The commands with the embedded model. */
class WholePhotosTest {
  @TempDir Path dir;

  private static Path sample(String name) {
    return Prerequisites.root().resolve("samples/" + name + ".jpg");
  }

  @Test
  void verifyNeedsNoSetUp() {
    assertThat(likeness("verify", sample("first-1"), sample("first-2")).status()).isZero();
    assertThat(likeness("verify", sample("first-1"), sample("second-1")).status()).isEqualTo(1);
  }

  @Test
  void severalFacesAreNeverASilentGuess() {
    Run refused = likeness("verify", sample("first-1"), sample("group"), "--json");
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.json().getFirst().get("error").asString()).isEqualTo("several-faces");
    assertThat(refused.out()).contains("group.jpg: 4 faces");
    assertThat(likeness("verify", sample("first-1"), sample("group"), "--face", "center").out())
        .contains("has 4 faces: used the one nearest the middle");
  }

  @Test
  void detectListsMarksAndCropsEveryFace() {
    Path blank = dir.resolve("blank.png");
    Pictures.save(new BufferedImage(99, 99, BufferedImage.TYPE_INT_RGB), blank);
    Path marked = dir.resolve("marked");
    Path crops = dir.resolve("crops");
    Run run =
        likeness("detect", sample("group"), blank, "--draw", marked, "--crops", crops, "--json");
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.json()).map(line -> line.get("faces").size()).containsExactly(4, 0);
    JsonNode face = run.json().getFirst().get("faces").get(0);
    assertThat(face.propertyNames()).containsExactly("box", "confidence", "landmarks");
    assertThat(face.get("box").size()).isEqualTo(4);
    assertThat(face.get("landmarks").size()).isEqualTo(5);
    assertThat(Photo.read(marked.resolve("group.jpg")).width())
        .isEqualTo(Photo.read(sample("group")).width());
    assertThat(likeness("detect", crops, "--json").json())
        .map(line -> line.get("faces").size())
        .containsExactly(1, 1, 1, 1);
    assertThat(likeness("detect", sample("group"), blank, "--csv").out()).hasLineCount(6);
  }

  @Test
  void encodeTakesAllFaces() {
    Run run =
        likeness("encode", sample("group"), "--all-faces", "--out", dir.resolve("t.npy"), "--json");
    assertThat(run.json()).map(line -> line.get("row").asInt()).containsExactly(0, 1, 2, 3);
  }

  @Test
  void everyFormOfOnePhotoMatches() throws IOException {
    Path forms = Prerequisites.shared("data/photo-forms/same-face");
    StringBuilder pairs = new StringBuilder("a,b\n");
    PhotoFiles.find(forms)
        .photos()
        .forEach(form -> pairs.append(forms.resolve("reference.png") + "," + form + "\n"));
    Run run =
        likeness("verify", "--pairs", Files.writeString(dir.resolve("p.csv"), pairs), "--json");
    assertThat(run.json()).hasSize(29).allMatch(line -> line.path("match").asBoolean(false));
  }

  @Test
  void everyBadFileGetsItsMessageInASmallHeap() throws IOException, InterruptedException {
    Path bad = Prerequisites.shared("data/photo-forms/refuse");
    assertThat(
            Run.inJava("-Xmx256m", "encode", bad, "--out", dir.resolve("t.npy"), "--json").json())
        .map(line -> line.get("error").asString())
        .containsExactly(
            "no-face",
            "too-large",
            "unreadable",
            "unreadable",
            "unsupported-format",
            "no-face",
            "unsupported-format");
  }

  @Test
  void tooLittleMemorySaysHowToAllowMore() throws IOException, InterruptedException {
    Run run = Run.inJava("-Xmx8m", "verify", sample("first-1"), sample("first-2"));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("Out of memory", "JAVA_OPTS=-Xmx").doesNotContain("\tat ");
  }
}
