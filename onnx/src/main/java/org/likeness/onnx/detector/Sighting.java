package org.likeness.onnx.detector;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.likeness.face.Face;
import org.likeness.face.Landmarks;
import org.likeness.image.Point;

/**
 * A face as one cell of the network saw it. Immutable.
 *
 * @param factor how far the photo was shrunk
 */
record Sighting(Face face, int factor) {
  /** The intersection over union past which two boxes are one face. */
  static final double SAME_FACE = 0.3;

  /** Sightings this close in confidence to a face's best have a say in its landmarks. */
  private static final double NEARLY_AS_SURE = 0.15;

  /**
   * Each face once, the most confident first. Its landmarks are the mean of its sightings at one
   * size, which is a tenth closer to LFW's listed points than the best sighting alone.
   */
  static List<Sighting> merged(List<Sighting> sightings) {
    List<List<Sighting>> groups = new ArrayList<>();
    for (Sighting one :
        sightings.stream().sorted(Comparator.comparingDouble(s -> -s.face.confidence())).toList()) {
      groups.stream()
          .filter(group -> group.getFirst().overlap(one) > SAME_FACE)
          .findFirst()
          .ifPresentOrElse(
              group -> group.add(one), () -> groups.add(new ArrayList<>(List.of(one))));
    }
    return groups.stream().map(Sighting::mean).toList();
  }

  private static Sighting mean(List<Sighting> group) {
    Sighting best = group.getFirst();
    List<List<Point>> voters =
        group.stream()
            .filter(one -> one.factor == best.factor && one.overlap(best) > 2 * SAME_FACE)
            .filter(one -> one.face.confidence() >= best.face.confidence() - NEARLY_AS_SURE)
            .map(one -> one.face.landmarks().points())
            .toList();
    List<Point> points =
        IntStream.range(0, 5)
            .mapToObj(i -> Point.mean(voters.stream().map(voter -> voter.get(i)).toList()))
            .toList();
    return new Sighting(
        new Face(best.face.box(), best.face.confidence(), Landmarks.of(points)), best.factor);
  }

  private double overlap(Sighting other) {
    return face.box().overlap(other.face.box());
  }
}
