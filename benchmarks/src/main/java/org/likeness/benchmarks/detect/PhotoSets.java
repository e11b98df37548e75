package org.likeness.benchmarks.detect;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.likeness.benchmarks.input.YaleLight;
import org.likeness.face.Box;
import org.likeness.face.Face;
import org.likeness.face.FaceDetector;
import org.likeness.face.FaceImage;
import org.likeness.face.FaceQuality;
import org.likeness.face.Landmarks;
import org.likeness.photo.Photo;
import org.likeness.photo.PhotoFiles;
import org.likeness.training.detect.DetectorData;
import org.likeness.training.detect.MarkedPhoto;
import org.likeness.work.Parallel;

/**
 * Measures a detector on the public sets. Thread-safe.
 *
 * @param every 1 to use all photos, or n to use every nth
 */
record PhotoSets(FaceDetector detector, Path data, int every) {
  /** A face is the labelled one if its landmarks are off by less than this, in eye distances. */
  static final double SAME_FACE = 0.35;

  /** With the nose this far to one side, its tip is about below an eye. */
  private static final double TURNED = 0.3;

  /** What was found, and the mean landmark error of those faces over the eye distance. */
  record Labelled(Tally found, Tally turned, double error, Tally refused) {}

  /** A labelled face, and its landmark error if it was found. */
  private record Outcome(MarkedPhoto photo, boolean found, double error, boolean refused) {}

  /** The labelled faces of LFW View 1's test people. */
  Labelled lfw() {
    List<Outcome> all = Parallel.map(some(new DetectorData(data).testFaces()), this::look);
    List<Outcome> found = all.stream().filter(Outcome::found).toList();
    return new Labelled(
        new Tally(found.size(), all.size()),
        Tally.of(
            all.stream()
                .filter(o -> Math.abs(o.photo().turn()) > TURNED)
                .map(Outcome::found)
                .toList()),
        found.stream().mapToDouble(Outcome::error).average().orElseThrow(),
        Tally.of(found.stream().map(Outcome::refused).toList()));
  }

  private Outcome look(MarkedPhoto marked) {
    Photo photo = Photo.read(marked.file());
    Landmarks truth = marked.landmarks();
    // Errors count against the labelled eyes, which in a turned head are nearer than its scale
    // says.
    double toEyes = truth.pose().scale() / truth.leftEye().distance(truth.rightEye());
    return detector.detect(photo, 0).stream()
        .map(Face::landmarks)
        .filter(face -> face.error(truth) < SAME_FACE)
        .map(face -> new Outcome(marked, true, face.error(truth) * toEyes, refused(photo, face)))
        .findFirst()
        .orElse(new Outcome(marked, false, 0, false));
  }

  /** ORL's crops. */
  List<Path> orl() {
    return some(PhotoFiles.find(data.resolve("orl")).photos());
  }

  /** Yale B's crops whose light lies within this many degrees of the camera's axis. */
  List<Path> yale(int degrees) {
    return some(
        PhotoFiles.find(data.resolve("yale-b")).photos().stream()
            .filter(file -> YaleLight.degrees(file) <= degrees)
            .toList());
  }

  /** In how many crops a face is found in the middle half, at a quarter of the width or more. */
  Tally found(List<Path> crops) {
    return Tally.of(
        Parallel.map(
            crops,
            file -> {
              Photo photo = Photo.read(file);
              return detector.detect(photo, 0).stream().anyMatch(face -> fills(face.box(), photo));
            }));
  }

  private static boolean fills(Box box, Photo photo) {
    return box.width() >= photo.width() / 4.0
        && Math.abs(box.center().x() / photo.width() - 0.5) < 0.25
        && Math.abs(box.center().y() / photo.height() - 0.5) < 0.25;
  }

  /** How many crops are refused for their quality. */
  Tally refused(List<Path> crops) {
    return Tally.of(
        Parallel.map(
            crops,
            file -> {
              Photo photo = Photo.read(file);
              return refused(photo, detector.locateCropped(photo).landmarks());
            }));
  }

  /** False faces a photo, among the face-free photos that were kept out of training. */
  double falseFaces() {
    return Parallel.map(
            some(new DetectorData(data).testClutter()),
            file -> detector.detect(Photo.read(file), 0).size())
        .stream()
        .collect(Collectors.averagingInt(count -> count));
  }

  private static boolean refused(Photo photo, Landmarks landmarks) {
    return !FaceQuality.isEnough(new FaceImage(photo, landmarks));
  }

  private <T> List<T> some(List<T> all) {
    return IntStream.range(0, all.size()).filter(i -> i % every == 0).mapToObj(all::get).toList();
  }
}
