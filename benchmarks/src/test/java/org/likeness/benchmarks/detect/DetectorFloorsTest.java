package org.likeness.benchmarks.detect;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.likeness.FaceModel;
import org.likeness.face.FaceDetector;
import org.likeness.testing.Prerequisites;

/** A share of {@link DetectorAccuracy}'s measurements, with room for the smaller samples. */
class DetectorFloorsTest {
  private final FaceDetector detector = FaceModel.embedded().parts().detector();

  @Test
  void findsAndMarksLfwTestPeople() {
    Prerequisites.shared("data/lfw");
    PhotoSets.Labelled lfw = sets(6).lfw();

    assertThat(lfw.found().share()).isGreaterThan(0.99);
    assertThat(lfw.error()).isLessThan(0.035);
    assertThat(lfw.refused().found()).isZero();
  }

  @Test
  void findsTightCropsAndRefusesNone() {
    Prerequisites.shared("data/orl");
    Prerequisites.shared("data/yale-b");
    PhotoSets sets = sets(3);

    assertThat(sets.found(sets.orl()).share()).isGreaterThan(0.98);
    assertThat(sets.found(sets.yale(50)).share()).isGreaterThan(0.95);
    assertThat(sets.refused(sets.orl()).found()).isZero();
    assertThat(sets.refused(sets.yale(50)).found()).isZero();
  }

  @Test
  void findsFewFalseFaces() {
    Prerequisites.shared("data/face-free");

    assertThat(sets(1).falseFaces()).isLessThan(0.1);
  }

  @Test
  void findsTheFacesOfGroups() {
    Prerequisites.shared("data/lfw");
    Path data = Prerequisites.shared("data/face-free").getParent();
    GroupResult one = GroupResult.measure(detector, data, GroupPhoto.Plan.ONE_MEGAPIXEL, 10);
    GroupResult twelve = GroupResult.measure(detector, data, GroupPhoto.Plan.TWELVE_MEGAPIXELS, 2);

    assertThat(one.small().share()).isGreaterThan(0.85);
    assertThat(one.large().share()).isGreaterThan(0.95);
    assertThat(one.falseFaces()).isLessThan(1);
    assertThat(twelve.large().share()).isGreaterThan(0.95);
    assertThat(twelve.falseFaces()).isLessThan(1);
  }

  private PhotoSets sets(int every) {
    return new PhotoSets(detector, Prerequisites.shared("data"), every);
  }
}
