package org.likeness.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.likeness.cli.Run.likeness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.FaceModel;
import org.likeness.testing.Prerequisites;

class WrapTest {
  @TempDir private Path folder;

  private Run wrap(String preset, Path photos) {
    Path models = Prerequisites.shared("models");
    return likeness(
        "wrap",
        "--detector",
        models.resolve("yunet.onnx"),
        "--encoder",
        models.resolve("mobilefacenet.onnx"),
        "--preset",
        preset,
        "--calibrate",
        photos,
        "--cropped",
        "--out",
        model(),
        "--json");
  }

  private Path model() {
    return folder.resolve("wrapped.model");
  }

  private static Path orl(int person, int shot) {
    return Prerequisites.shared("data/orl").resolve("s" + person + "/" + shot + ".pgm");
  }

  private Path people(int count, boolean mixedUp) throws IOException {
    for (int person = 1; person <= count; person++) {
      Path own = Files.createDirectories(folder.resolve("people/p" + person));
      for (int shot = 1; shot <= 2; shot++) {
        Files.copy(orl(mixedUp ? person + 10 * shot : person, shot), own.resolve(shot + ".pgm"));
      }
    }
    return folder.resolve("people");
  }

  @Test
  void aWrappedModelVerifiesAndIdentifies() throws IOException {
    Run wrapped = wrap("mobilefacenet", people(10, false));
    assertThat(wrapped.status()).as(wrapped.err()).isZero();
    assertThat(wrapped.json().getLast().get("photos").asInt()).isEqualTo(20);
    assertThat(likeness("verify", orl(30, 1), orl(30, 2), "--model", model(), "--cropped").status())
        .isZero();
    assertThat(likeness("verify", orl(30, 1), orl(32, 2), "--model", model(), "--cropped").status())
        .isOne();

    Path gallery = folder.resolve("g.db");
    likeness(
        "enroll", orl(30, 1), orl(31, 1), "--model", model(), "--gallery", gallery, "--cropped");
    Run named =
        likeness(
            "identify",
            orl(30, 2),
            orl(32, 2),
            "--model",
            model(),
            "--gallery",
            gallery,
            "--cropped",
            "--json");
    assertThat(named.json())
        .map(line -> line.at("/faces/0/person").toString())
        .containsExactly("\"s30\"", "null");
  }

  @Test
  void calibratesOnAListOfPairs() throws IOException {
    List<String> lines = new ArrayList<>(List.of("a,b,same"));
    for (int a = 1; a <= 9; a++) {
      for (int b = 1; b <= 9; b++) {
        lines.add(orl(a, 1) + "," + orl(b, 2) + "," + (a == b));
      }
    }
    Run wrapped = wrap("mobilefacenet", Files.write(folder.resolve("pairs.csv"), lines));
    assertThat(wrapped.out()).contains("72 pairs of strangers");
    assertThat(FaceModel.read(model()).calibration().threshold(0.001)).isBetween(0.35, 0.8);
  }

  @Test
  void aPresetThatDoesNotFitIsRefused() throws IOException {
    assertRefused(wrap("sface", people(8, false)), "sface does not fit", "preset mobilefacenet");
  }

  @Test
  void photosThatTheEncoderCannotTellApartAreRefused() throws IOException {
    assertRefused(wrap("mobilefacenet", people(10, true)), "does not fit", "labelled by person");
  }

  @Test
  void tooFewPeopleAreRefused() throws IOException {
    assertRefused(wrap("mobilefacenet", people(3, false)), "Too few people");
  }

  private void assertRefused(Run run, String... words) {
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(words);
    assertThat(model()).doesNotExist();
  }
}
