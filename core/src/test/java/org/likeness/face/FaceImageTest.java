package org.likeness.face;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.likeness.error.PhotoException;
import org.likeness.image.Point;
import org.likeness.image.Similarity;
import org.likeness.image.TestPlanes;
import org.likeness.photo.Photo;

class FaceImageTest {
  private static final Photo PHOTO = Photo.of(TestPlanes.noise(90, 110, 1).toGray());

  private static Landmarks face(double eyes, double x) {
    return Landmarks.MEAN.moved(new Similarity(eyes, 0, x, 40));
  }

  static List<Landmarks> impossible() {
    Point one = new Point(40, 50);
    return List.of(
        face(0, 45),
        face(Double.NaN, 45),
        face(100_000, 45),
        face(30, 1e12),
        new Landmarks(one, one, new Point(40, 51), one, one));
  }

  @ParameterizedTest
  @MethodSource("impossible")
  void landmarksOfNoFaceAreRefused(Landmarks landmarks) {
    assertThatThrownBy(() -> new FaceImage(PHOTO, landmarks))
        .isInstanceOf(PhotoException.class)
        .hasMessageContaining("no face in a photo of 90×110");
  }

  @Test
  void aFaceOfWhichLittleIsInThePhotoCanBeMadeCompact() {
    for (double eyes = 20; eyes < 400; eyes += 7) {
      assertThat(new FaceImage(PHOTO, face(eyes, -5 * eyes)).compact().photo().width()).isOne();
    }
  }
}
