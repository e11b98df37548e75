package org.likeness.detect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.FaceModel;
import org.likeness.face.Box;
import org.likeness.face.Face;
import org.likeness.face.FaceDetector;
import org.likeness.face.Landmarks;
import org.likeness.image.GrayImage;
import org.likeness.image.Point;
import org.likeness.image.Resampling;
import org.likeness.image.Similarity;
import org.likeness.photo.Photo;
import org.likeness.testing.Prerequisites;
import org.likeness.work.Parallel;

/** The embedded detector on the sample photos. */
class CascadeDetectorTest {
  private final FaceDetector detector =
      Objects.requireNonNull(FaceModel.embedded().finder().detector());
  private final Photo portrait = sample("second-1");

  @Test
  void findsEachFaceOfAGroupOnceAndTheLargestFirst() {
    List<Face> faces = detector.detect(sample("group"), 0);

    assertThat(faces).hasSize(4).allMatch(face -> face.confidence() > 0.9);
    assertThat(faces)
        .isSortedAccordingTo(Comparator.comparingDouble(face -> -face.landmarks().pose().scale()));
    assertThat(Parallel.withThreads(1, () -> detector.detect(sample("group"), 0))).isEqualTo(faces);
  }

  @ParameterizedTest
  @CsvSource({"0.15, 0, 200", "0.5, 30, 300", "1, -30, 400", "4, 10, 1500", "1, 0, 150"})
  void landmarksFollowTheFace(double scale, double degrees, int side) {
    Landmarks original = detector.detect(portrait, 0).getFirst().landmarks();
    double angle = Math.toRadians(degrees);
    Similarity move =
        new Similarity(scale * Math.cos(angle), scale * Math.sin(angle), 0, 0)
            .taking(original.nose(), new Point(side / 2.0, side / 2.0));
    Photo moved = Photo.of(Resampling.warp(portrait.gray(), move.inverse(), side, side).toGray());

    assertThat(detector.detect(moved, 0))
        .singleElement()
        .satisfies(
            face -> assertThat(face.landmarks().error(original.moved(move))).isLessThan(0.04))
        .satisfies(face -> assertInside(face.box(), moved));
  }

  @Test
  void aCropGetsTheLandmarksOfTheWholePhoto() {
    Landmarks whole = detector.detect(portrait, 0).getFirst().landmarks();
    Photo crop = Photo.of(portrait.gray().window(90, 120, 140, 160, 1));

    Landmarks found = detector.locateCropped(crop).landmarks();
    assertThat(found.moved(new Similarity(1, 0, 90, 120)).error(whole)).isLessThan(0.04);
  }

  @Test
  void theSmallestFaceIsRespected() {
    Photo large = Photo.of(portrait.gray().window(-6000, -6000, 2400, 2400, 6));

    assertThat(detector.detect(large, 0)).isEmpty();
    assertThat(detector.detect(large, 24)).hasSize(1);
    assertThat(detector.detect(portrait, Integer.MAX_VALUE)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "1, 500", "500, 1", "2, 3", "17, 16", "40000, 20", "300, 300"})
  void anyShapeOfImageIsAnswered(int width, int height) {
    for (GrayImage image :
        List.of(
            Textures.noise(width, height),
            new GrayImage(width, height, new byte[width * height]))) {
      Photo photo = Photo.of(image);
      Face guess = detector.locateCropped(photo);

      assertThat(detector.detect(photo, 0)).isEmpty();
      assertThat(guess.confidence()).isLessThan(0.5);
      assertThat(guess.landmarks().pose().scale()).isPositive().isFinite();
      assertInside(guess.box(), photo);
    }
  }

  private static void assertInside(Box box, Photo photo) {
    assertThat(box.intersection(new Box(0, 0, photo.width(), photo.height())))
        .isPositive()
        .isCloseTo(box.area(), within(1e-6));
  }

  private static Photo sample(String name) {
    return Photo.read(Prerequisites.root().resolve("samples/" + name + ".jpg"));
  }
}
