package org.likeness.onnx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.FaceModel;
import org.likeness.ModelParts;
import org.likeness.Provenance;
import org.likeness.error.LikenessException;
import org.likeness.face.FaceImage;
import org.likeness.onnx.network.Network;
import org.likeness.onnx.network.TinyNetworks;
import org.likeness.photo.Photo;
import org.likeness.photo.RgbImage;
import org.likeness.template.Cohort;
import org.likeness.template.Template;

class PresetTest {
  private static final byte[] MEANS = TinyNetworks.channelMeans(1, 3, 112, 112);

  @Test
  void eachPresetScalesRedGreenAndBlueAsItsSourceDoes() {
    assertFeeds(Preset.SFACE, MEANS, 200, 100, 20);
    assertFeeds(Preset.INSIGHTFACE, MEANS, 72.5, -27.5, -107.5);
    assertFeeds(Preset.INSIGHTFACE, TinyNetworks.scalingItself(), 200, 100, 20);
    assertFeeds(
        Preset.MOBILEFACENET,
        MEANS,
        (200 / 255.0 - 0.485) / 0.229,
        (100 / 255.0 - 0.456) / 0.224,
        (20 / 255.0 - 0.406) / 0.225);
  }

  @Test
  void presetsAreKnownInAnyLetterCase() {
    assertThat(Preset.named("SFace")).isEqualTo(Preset.SFACE);
    assertThatThrownBy(() -> Preset.named("facenet")).hasMessageContaining("mobilefacenet, sface");
  }

  @Test
  void saysWhatIsWrongWithANetwork() {
    assertRefused(TinyNetworks.channelMeans(1, 112, 112, 3), "wrong inputs", "1×112×112×3");
    assertRefused(TinyNetworks.channelMeans(1, 3, 160, 160), "wrong input size", "160×160");
    assertRefused(TinyNetworks.unchanged(), "wrong outputs");
    assertRefused(new byte[0], "not an ONNX network");
    assertRefused(Arrays.copyOf(MEANS, MEANS.length / 2), "not an ONNX network");
    assertRefused(
        "version https://git-lfs".getBytes(StandardCharsets.UTF_8), "not an ONNX network");
  }

  @Test
  void aModelFileHoldsTheNetwork(@TempDir Path folder) {
    FaceModel model = model(Preset.MOBILEFACENET);
    model.write(folder.resolve("m.model"));
    FaceModel read = FaceModel.read(folder.resolve("m.model"));
    assertThat(read.encodeAll(List.of(orange()))).isEqualTo(model.encodeAll(List.of(orange())));
    assertThat(read.id()).isNotEqualTo(model(Preset.SFACE).id());
  }

  @Test
  void blankFacesScoreLowEvenAgainstThemselves() {
    Template blank = model(Preset.SFACE).encodeAll(List.of(orange())).getFirst();
    assertThat(blank.score(blank)).isCloseTo(1 - 0.7 * 0.97, within(0.02));
  }

  private static FaceModel model(Preset preset) {
    Provenance provenance = new Provenance("test", Map.of(), 0, Set.of());
    return FaceModel.of(
        new ModelParts(
            null, preset.encoder(new Network("n", MEANS)), Cohort.NONE, null, provenance));
  }

  private static void assertRefused(byte[] network, String... words) {
    assertThatThrownBy(() -> Preset.SFACE.encoder(new Network("my.onnx", network)))
        .isInstanceOf(LikenessException.class)
        .hasMessageStartingWith("my.onnx")
        .hasMessageContainingAll(words);
  }

  private static void assertFeeds(Preset preset, byte[] network, double... levels) {
    float[] vector = preset.encoder(new Network("n", network)).encode(List.of(orange()))[0];
    double length = Math.sqrt(Arrays.stream(levels).map(level -> level * level).sum());
    for (int i = 0; i < 3; i++) {
      assertThat((double) vector[i]).isCloseTo(levels[i] / length, within(1e-3));
    }
  }

  private static FaceImage orange() {
    byte[] pixels = new byte[3 * 112 * 112];
    for (int i = 0; i < pixels.length; i += 3) {
      pixels[i] = (byte) 200;
      pixels[i + 1] = 100;
      pixels[i + 2] = 20;
    }
    return FaceImage.cropped(Photo.of(new RgbImage(112, 112, pixels)));
  }
}
