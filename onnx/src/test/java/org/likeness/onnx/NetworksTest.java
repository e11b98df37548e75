package org.likeness.onnx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.likeness.FaceModel;
import org.likeness.batch.BatchEncoder;
import org.likeness.draw.Pictures;
import org.likeness.face.Face;
import org.likeness.face.FaceChoice;
import org.likeness.face.FaceSearch;
import org.likeness.image.Point;
import org.likeness.photo.Photo;
import org.likeness.photo.PhotoFiles;
import org.likeness.template.Template;
import org.likeness.testing.Prerequisites;

class NetworksTest {
  private static FaceModel model(String detector) {
    Path models = Prerequisites.shared("models");
    return Networks.read(models.resolve(detector), models.resolve("mobilefacenet.onnx"))
        .model(Preset.MOBILEFACENET);
  }

  private static Path sample(String name) {
    return Prerequisites.root().resolve("samples/" + name + ".jpg");
  }

  @Test
  void theFixedSizeDetectorFindsWhatTheOtherDoes() {
    Photo group = Photo.read(sample("group"));
    assertThat(model("yunet.onnx").detect(group))
        .hasSize(4)
        .isEqualTo(model("yunet-any-size.onnx").detect(group));
  }

  @Test
  void landmarksAgreeWithANumPyReadingOfTheOutputs() {
    Path photo = Prerequisites.shared("data/lfw/Aaron_Eckhart/Aaron_Eckhart_0001.jpg");
    List<Point> found =
        model("yunet.onnx").detect(Photo.read(photo)).getFirst().landmarks().points();
    double[] listed = {
      104.39, 111.77, 148.86, 112.85, 128.6, 138.4, 107.64, 155.33, 143.58, 155.55
    };
    for (int i = 0; i < 5; i++) {
      assertThat(found.get(i).distance(new Point(listed[2 * i], listed[2 * i + 1])))
          .isLessThan(0.3);
    }
  }

  @Test
  void aLargePhotoYieldsItsSmallAndHugeFaces() {
    FaceModel model = model("yunet.onnx");
    Photo huge = Photo.read(sample("first-1"));
    Photo small = Photo.read(sample("second-1"));
    BufferedImage scene = new BufferedImage(4000, 3000, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = scene.createGraphics();
    pen.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    pen.drawImage(huge.toImage(), 0, 0, 3000 * huge.width() / huge.height(), 3000, null);
    pen.drawImage(small.toImage(), 3500, 2000, 300 * small.width() / small.height(), 300, null);
    Photo photo = Photo.read(Pictures.jpeg(scene, 0.9f));
    for (int minFace : new int[] {0, 40}) {
      List<Face> faces =
          model.finder().all(photo, new FaceSearch(false, FaceChoice.DOMINANT, minFace));
      assertThat(faces).hasSize(2);
      assertThat(model.encode(photo, faces.get(0)).score(model.encode(huge))).isGreaterThan(0.85);
      assertThat(model.encode(photo, faces.get(1)).score(model.encode(small))).isGreaterThan(0.85);
    }
  }

  @Test
  void aBatchKeepsTheColoursThatOnePhotoHas() {
    FaceModel model = model("yunet-any-size.onnx");
    Path file = Prerequisites.shared("data/lfw/Aaron_Eckhart/Aaron_Eckhart_0001.jpg");
    Template alone = model.encode(Photo.read(file));
    Template batched = new BatchEncoder(model).encode(List.of(file)).getFirst().value().template();
    assertThat(batched.score(alone)).isCloseTo(alone.score(alone), within(0.003));
    assertThat(model.encode(Photo.of(Photo.read(file).gray())).score(alone)).isBetween(0.8, 0.99);
  }

  @Test
  void aCropWithoutAFaceIsRefused() {
    FaceModel model = model("yunet.onnx");
    for (Path file :
        PhotoFiles.find(Prerequisites.shared("data/face-free")).photos().subList(0, 30)) {
      assertThatThrownBy(() -> model.encode(Photo.read(file), FaceSearch.CROPPED))
          .hasMessageContaining("No face");
    }
  }

  @Test
  void swappedNetworksAreRefused() {
    Path yunet = Prerequisites.shared("models/yunet.onnx");
    Path encoder = Prerequisites.shared("models/mobilefacenet.onnx");
    assertThatThrownBy(() -> Networks.read(encoder, yunet))
        .hasMessageContainingAll("mobilefacenet.onnx", "wrong outputs for a detector");
    assertThatThrownBy(() -> Networks.read(yunet, yunet).model(Preset.SFACE))
        .hasMessageContainingAll("yunet.onnx", "wrong outputs for an encoder");
  }
}
