package org.likeness.benchmarks.detect;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.likeness.detect.CascadeDetector;
import org.likeness.face.Face;
import org.likeness.face.FaceDetector;
import org.likeness.face.Landmarks;
import org.likeness.training.detect.DetectorData;
import org.likeness.training.detect.MarkedPhoto;

/**
 * What a detector found in seeded {@link GroupPhoto}s of test people, at its default settings.
 *
 * @param small faces of up to 64 pixels
 * @param large the others
 * @param falseFaces per scene
 */
record GroupResult(Tally small, Tally large, double falseFaces) {
  static GroupResult measure(FaceDetector detector, Path data, GroupPhoto.Plan plan, int scenes) {
    List<MarkedPhoto> people = new DetectorData(data).testFaces();
    List<Path> backdrops = new DetectorData(data).testClutter();
    List<Boolean> small = new ArrayList<>();
    List<Boolean> large = new ArrayList<>();
    double falseFaces = 0;
    for (int seed = 0; seed < scenes; seed++) {
      GroupPhoto group = GroupPhoto.of(plan, people, backdrops, seed);
      List<Face> found = detector.detect(group.photo(), 0);
      falseFaces += found.size();
      for (Landmarks truth : group.faces()) {
        boolean hit =
            found.stream().anyMatch(f -> f.landmarks().error(truth) < PhotoSets.SAME_FACE);
        (CascadeDetector.BOX * truth.pose().scale() > 64 ? large : small).add(hit);
        falseFaces -= hit ? 1 : 0;
      }
    }
    return new GroupResult(Tally.of(small), Tally.of(large), falseFaces / scenes);
  }
}
