package org.likeness.benchmarks.detect;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.likeness.benchmarks.input.Checkout;
import org.likeness.benchmarks.input.TestPhotos;
import org.likeness.benchmarks.measure.Effort;
import org.likeness.benchmarks.measure.Race;
import org.likeness.benchmarks.measure.Table;
import org.likeness.benchmarks.measure.Timings;
import org.likeness.face.FaceDetector;
import org.likeness.photo.Photo;
import org.likeness.training.detect.DetectorData;
import org.likeness.work.Parallel;

/**
 * The detector, landmarks included, beside OpenCV's Haar cascades at the same smallest face. Photos
 * are already decoded.
 */
public final class DetectorSpeed {
  private final FaceDetector detector = Objects.requireNonNull(Checkout.model().parts().detector());
  private final HaarCascade usual = new HaarCascade("default");
  private final HaarCascade alt2 = new HaarCascade("alt2");
  private final Table table =
      new Table(
          "Photo",
          "Smallest face",
          "One thread, ms",
          "All cores",
          "Haar `default`, times as long as one thread",
          "Haar `alt2`");

  private DetectorSpeed() throws IOException {}

  /** A row for each kind of photo, at its default smallest face. */
  public static List<Table> tables() throws IOException {
    DetectorSpeed speed = new DetectorSpeed();
    TestPhotos photos = new TestPhotos();
    List<Photo> lfw = TestPhotos.lfw(Effort.either(10, 2)).stream().map(Photo::read).toList();
    Race.warmUp(3000, () -> Parallel.map(lfw, photo -> speed.detector.detect(photo, 0)));
    speed.compare("Thumbnail", decoded(photos.thumbnail()), 24);
    speed.compare("LFW", lfw, 24);
    speed.compare("1 megapixel, 12 faces", group(GroupPhoto.Plan.ONE_MEGAPIXEL), 28);
    speed.compare("12 megapixels, 40 faces", group(GroupPhoto.Plan.TWELVE_MEGAPIXELS), 96);
    speed.compare("24 megapixels, one face", decoded(photos.twentyFourMegapixels()), 136);
    return List.of(speed.table);
  }

  private static List<Photo> decoded(Path file) {
    return List.of(Photo.of(Photo.read(file).gray()));
  }

  private static List<Photo> group(GroupPhoto.Plan plan) {
    DetectorData data = new DetectorData(Checkout.DATA);
    return List.of(GroupPhoto.of(plan, data.testFaces(), data.testClutter(), 0).photo());
  }

  private void compare(String name, List<Photo> photos, int minFace) {
    Supplier<?> ours = finding(photos, photo -> detector.detect(photo, minFace).size());
    Race.warmUp(300, ours);
    Race race = new Race(100);
    Timings one = race.add(1, ours);
    Timings all = race.add(ours);
    Timings first = race.add(finding(photos, photo -> usual.count(photo.gray(), minFace)));
    Timings second = race.add(finding(photos, photo -> alt2.count(photo.gray(), minFace)));
    race.run(0, 3);
    table.row(
        name,
        minFace,
        one.millis() / photos.size(),
        all.millis() / photos.size(),
        first.millis() / one.millis(),
        second.millis() / one.millis());
  }

  private static Supplier<?> finding(List<Photo> photos, ToLongFunction<Photo> faces) {
    return () -> {
      if (photos.stream().mapToLong(faces).sum() == 0) {
        throw new IllegalStateException("No face was found");
      }
      return photos;
    };
  }
}
