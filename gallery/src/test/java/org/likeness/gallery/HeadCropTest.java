package org.likeness.gallery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.face.FaceImage;
import org.likeness.face.Landmarks;
import org.likeness.image.Point;
import org.likeness.image.Similarity;
import org.likeness.photo.Photo;
import org.likeness.photo.RgbImage;

class HeadCropTest {
  /** A red photo with a white left eye, of a face whose eyes are this far apart. */
  private static FaceImage face(double eyeDistance) {
    Landmarks landmarks = Landmarks.MEAN.moved(new Similarity(eyeDistance, 0, 600, 500));
    byte[] pixels = new byte[3 * 1200 * 1200];
    for (int i = 0; i < pixels.length; i++) {
      Point at = new Point(i / 3 % 1200, Math.floorDiv(i / 3, 1200));
      boolean lit = i % 3 == 0 || at.distance(landmarks.leftEye()) < eyeDistance / 10;
      pixels[i] = (byte) (lit ? 255 : 0);
    }
    return new FaceImage(Photo.of(new RgbImage(1200, 1200, pixels)), landmarks);
  }

  @ParameterizedTest
  @CsvSource({"200, 56, 291", "30, 30, 156"})
  void keepsTheHeadInColourWithItsLandmarks(double given, double kept, int side) {
    HeadCrop crop = HeadCrop.fromBytes(HeadCrop.of(face(given), false).toBytes());

    RgbImage image = Photo.read(crop.jpeg()).rgb();
    Point eye = crop.landmarks().leftEye();
    assertThat(eye.distance(crop.landmarks().rightEye())).isCloseTo(kept, within(0.01));
    assertThat(image.width()).isCloseTo(side, within(1));
    assertThat(image.at((int) eye.x(), (int) eye.y()) >> 8 & 0xff).isGreaterThan(200);
    assertThat(image.at(0, 0) >> 16).isGreaterThan(240);
    assertThat(image.at(0, 0) >> 8 & 0xff).isLessThan(15);
  }

  @Test
  void keepsACroppedFaceWhole() {
    HeadCrop crop =
        HeadCrop.fromBytes(HeadCrop.of(FaceImage.cropped(face(30).photo()), true).toBytes());

    assertThat(crop.cropped()).isTrue();
    assertThat(crop.landmarks()).isNull();
    assertThat(Photo.read(crop.jpeg()).width()).isEqualTo(256);
  }
}
