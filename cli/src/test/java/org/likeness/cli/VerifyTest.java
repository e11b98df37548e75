package org.likeness.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.likeness.cli.Run.likeness;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.FaceModel;
import org.likeness.draw.Pictures;
import org.likeness.face.FaceSearch;
import org.likeness.photo.Photo;
import org.likeness.testing.Prerequisites;
import tools.jackson.databind.JsonNode;

class VerifyTest {
  @TempDir static Path dir;
  private static Path model;
  private static Path ada;

  @BeforeAll
  static void train() throws IOException {
    model = dir.resolve("own.model");
    MadeUpPeople.train(MadeUpPeople.write(dir, 1, 10, 3), model);
    ada = dir.resolve("p1/1.png");
  }

  private static Run verify(Object... args) {
    return call("verify", args);
  }

  private static Run call(String command, Object... args) {
    Stream<Object> start = Stream.of(command, "--cropped", "--model", model);
    return likeness(Stream.concat(start, Stream.of(args)).toArray());
  }

  @Test
  void theExitStatusSaysWhetherTheyMatch() {
    Run same = verify(ada, dir.resolve("p1/2.png"));
    assertThat(same.status()).as(same.err()).isZero();
    assertThat(same.out()).startsWith("Same person.").contains("strangers");
    Run other = verify(ada, dir.resolve("p2/1.png"), "--json");
    assertThat(other.status()).isEqualTo(1);
    JsonNode line = other.json().getFirst();
    assertThat(line.propertyNames()).containsExactly("a", "b", "score", "fmr", "match", "verdict");
    assertThat(line.get("a").asString()).isEqualTo(ada.toString());
    assertThat(line.get("verdict").asString()).isEqualTo("different");
  }

  @Test
  void pairsKeepTheirOrderPastAFailure() throws IOException {
    Path pairs =
        Files.writeString(
            dir.resolve("pairs.csv"),
            "My pairs\r\nB;A\r\np1/2.png;p1/1.png\r\n;\r\n=gone.png;p1/1.png\r\np2/1.png;" + ada);
    Run run = verify("--pairs", pairs, "--json");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.json())
        .map(line -> line.get("b").asString() + " " + line.path("match") + line.path("error"))
        .containsExactly("p1/2.png true", "=gone.png \"unreadable\"", "p2/1.png false");
    assertThat(verify("--pairs", pairs, "--csv").out().lines())
        .hasSize(4)
        .anyMatch(line -> line.startsWith("p1/1.png,'=gone.png,,,,,,unreadable,"));
  }

  @Test
  void pairsThatDoNotMatchAreNoFailure() throws IOException {
    Path pairs = Files.writeString(dir.resolve("strangers.csv"), "a,b\np1/1.png,p2/1.png\n");
    assertThat(verify("--pairs", pairs).status()).isZero();
  }

  @Test
  void aConstantImageGivesNoNan() {
    Path blank = dir.resolve("blank.png");
    Pictures.save(new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB), blank);
    Run run = verify(ada, blank, "--json");
    assertThat(run.status()).isNotZero();
    assertThat(run.out()).isNotEmpty().doesNotContain("NaN", "null");
  }

  @Test
  void aBadModelFileIsNamed() throws IOException {
    byte[] good = Files.readAllBytes(model);
    byte[] flipped = good.clone();
    flipped[good.length / 2] ^= 1;
    byte[] newer = good.clone();
    newer[8] = 99;
    assertThat(refusalOf(flipped)).contains("damaged");
    assertThat(refusalOf(Arrays.copyOf(good, good.length / 2))).contains("damaged");
    assertThat(refusalOf(newer)).contains("Upgrade");
    assertThat(refusalOf(Files.readAllBytes(ada))).contains("not a Likeness model");
  }

  private static String refusalOf(byte[] bytes) throws IOException {
    Path bad = Files.write(dir.resolve("bad.model"), bytes);
    Run run = likeness("verify", ada, ada, "--cropped", "--model", bad);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("bad.model").hasLineCount(1);
    return run.err();
  }

  @Test
  void wrongArgumentsSayWhatIsRight() {
    assertThat(verify(ada).err()).contains("two photos");
    assertThat(verify(ada, dir).err()).contains("folder");
    assertThat(verify(ada, ada, "--fmr", "5").err()).contains("--fmr", "0.001");
    assertThat(verify(ada, ada, "--json", "--csv").err()).contains("one of");
    assertThat(likeness("verify", ada, ada, "--model", model).err()).contains("--cropped");
    assertThat(verify(ada, "--debug").err()).contains("\tat ");
  }

  @Test
  void encodeWritesTheVectorOfEachGoodPhoto() throws IOException {
    Path out = dir.resolve("faces.npy");
    Run run =
        call("encode", dir.resolve("p3"), dir.resolve("gone.png"), ada, "--out", out, "--json");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.json()).map(line -> line.path("row").asInt(-1)).containsExactly(0, 1, 2, -1, 3);
    float[] expected = FaceModel.read(model).encode(Photo.read(ada), FaceSearch.CROPPED).vector();
    byte[] file = Files.readAllBytes(out);
    assertThat(file).hasSize(128 + 4 * 4 * expected.length);
    assertThat(new String(file, 0, 128, StandardCharsets.ISO_8859_1))
        .startsWith("\223NUMPY\1\0v\0{'descr': '<f4', 'fortran_order': False, ")
        .contains("'shape': (4, " + expected.length + ")");
    float[] last = new float[expected.length];
    ByteBuffer.wrap(file)
        .order(ByteOrder.LITTLE_ENDIAN)
        .asFloatBuffer()
        .get(32 + 3 * last.length, last);
    assertThat(last).isEqualTo(expected);

    assertThat(call("encode", dir.resolve("gone.png"), "--out", out).status()).isEqualTo(2);
    assertThat(out).hasBinaryContent(file);
  }

  @Test
  void aCallWithoutOptionsGivesWhatAParsedOneGives() {
    Path samples = Prerequisites.root().resolve("samples");
    Path first = samples.resolve("first-1.jpg");
    for (String name : List.of("first-2.jpg", "second-1.jpg", "group.jpg", "gone.jpg")) {
      assertThat(likeness("verify", first, samples.resolve(name)))
          .isEqualTo(likeness("verify", "--", first, samples.resolve(name)));
    }
    assertThat(likeness("verify", first, "--help").out()).contains("--pairs");
  }
}
