package org.likeness.benchmarks.detect;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.likeness.face.FaceDetector;
import org.likeness.photo.Photo;
import org.likeness.training.detect.DetectorData;
import org.likeness.training.detect.MarkedPhoto;
import org.likeness.work.Parallel;

/**
 * Times the embedded model's detector, landmarks included, beside OpenCV's Haar cascades at the
 * same smallest face. Photos are already decoded. Argument: the data folder.
 */
public final class DetectorSpeed {
  private DetectorSpeed() {}

  /** Prints milliseconds a photo, for three sizes of photo. */
  public static void main(String[] args) throws IOException {
    print(DetectorAccuracy.embedded(), new DetectorData(Path.of(args[0])));
  }

  static void print(FaceDetector detector, DetectorData data) throws IOException {
    List<MarkedPhoto> people = data.testFaces();
    List<Path> backdrops = data.testClutter();
    List<Photo> lfw =
        IntStream.range(0, 60)
            .mapToObj(i -> Photo.read(people.get(i * people.size() / 60).file()))
            .toList();
    System.out.println("Photo  Smallest  One thread  All cores  Haar default    Haar alt2");
    compare("LFW", detector, lfw, 24);
    compare(
        "1 MP",
        detector,
        List.of(Crowd.of(Crowd.Plan.ONE_MEGAPIXEL, people, backdrops, 0).photo()),
        28);
    compare(
        "12 MP",
        detector,
        List.of(Crowd.of(Crowd.Plan.TWELVE_MEGAPIXELS, people, backdrops, 0).photo()),
        96);
  }

  private static void compare(String name, FaceDetector detector, List<Photo> photos, int minFace)
      throws IOException {
    ToLongFunction<Photo> ours = photo -> detector.detect(photo, minFace).size();
    double one = Parallel.withThreads(1, () -> millis(photos, ours, 3));
    System.out.printf(
        Locale.ROOT, "%-6s %5d px %8.2f ms %7.2f ms", name, minFace, one, millis(photos, ours, 1));
    for (String cascade : List.of("default", "alt2")) {
      HaarCascade haar = new HaarCascade(cascade);
      double peer = millis(photos, photo -> haar.count(photo.gray(), minFace), 1.5);
      System.out.printf(Locale.ROOT, " %6.1f (%4.1fx)", peer, peer / one);
    }
    System.out.println();
  }

  /** The time a photo in the fastest of the passes that fit into some seconds. */
  private static double millis(List<Photo> photos, ToLongFunction<Photo> faces, double seconds) {
    long best = Long.MAX_VALUE;
    for (long end = System.nanoTime() + (long) (seconds * 1e9); System.nanoTime() < end; ) {
      long start = System.nanoTime();
      if (photos.stream().mapToLong(faces).sum() == 0) {
        throw new IllegalStateException("No face was found");
      }
      best = Math.min(best, System.nanoTime() - start);
    }
    return best / 1e6 / photos.size();
  }
}
