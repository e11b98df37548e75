package org.likeness.face;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.error.PhotoException;
import org.likeness.image.Gaussian;
import org.likeness.image.GrayImage;
import org.likeness.image.Plane;
import org.likeness.image.Resampling;
import org.likeness.image.Similarity;
import org.likeness.photo.Photo;
import org.likeness.testing.Prerequisites;

class FaceQualityTest {
  private static final GrayImage SAMPLE =
      Photo.read(Prerequisites.root().resolve("samples/first-1.jpg")).gray();
  private static final Landmarks FACE = Landmarks.MEAN.moved(new Similarity(75, 0, 160, 160));

  @ParameterizedTest
  @ValueSource(doubles = {0.25, 1, 4})
  void acceptsAClearFaceAtAnyUsableSize(double scale) {
    FaceQuality.require(scaled(scale));

    assertThat(FaceQuality.of(scaled(scale))).isBetween(0.3, 1.0);
  }

  @Test
  void enlargingChangesLittle() {
    assertThat(FaceQuality.of(scaled(4))).isCloseTo(FaceQuality.of(scaled(1)), within(0.1));
  }

  @Test
  void fallsWithBlur() {
    assertThat(FaceQuality.of(blurred(3))).isLessThan(FaceQuality.of(blurred(1))).isPositive();
  }

  @Test
  void refusesWithTheReason() {
    Photo blank = Photo.of(new GrayImage(320, 320, new byte[320 * 320]));

    assertRefused(scaled(0.1), "too small");
    assertRefused(blurred(9), "too blurred");
    assertRefused(new FaceImage(blank, FACE), "blank");
    assertRefused(FaceImage.cropped(blank), "blank");
    assertRefused(FaceImage.cropped(Photo.of(new GrayImage(1, 1, new byte[1]))), "too small");
  }

  private static void assertRefused(FaceImage face, String reason) {
    assertThatThrownBy(() -> FaceQuality.require(face))
        .isInstanceOfSatisfying(
            PhotoException.class,
            e -> assertThat(e.reason()).isEqualTo(PhotoException.Reason.LOW_QUALITY))
        .hasMessageContaining(reason);
    assertThat(FaceQuality.of(face)).isZero();
  }

  private static FaceImage scaled(double scale) {
    int width = (int) (SAMPLE.width() * scale);
    Plane resized = Resampling.resize(SAMPLE, width, (int) (SAMPLE.height() * scale));
    return new FaceImage(Photo.of(resized.toGray()), FACE.moved(new Similarity(scale, 0, 0, 0)));
  }

  private static FaceImage blurred(double deviation) {
    Plane soft = Gaussian.blur(Plane.of(SAMPLE), deviation, deviation);
    return new FaceImage(Photo.of(soft.toGray()), FACE);
  }
}
