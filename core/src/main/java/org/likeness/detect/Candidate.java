package org.likeness.detect;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import org.likeness.face.Landmarks;
import org.likeness.image.Point;
import org.likeness.image.Similarity;

/**
 * A place where an upright face may be. Immutable.
 *
 * @param eyes its eye distance, in pixels
 * @param score the higher, the more it looks like a face
 */
public record Candidate(Point center, double eyes, double score) {
  /** The middle of {@link Landmarks#MEAN}, which lies at the centre of a window. */
  public static final Point MIDDLE = new Point(0, 0.5);

  /** The place of a face with these landmarks. */
  public static Candidate of(Landmarks landmarks) {
    Similarity pose = landmarks.pose();
    return new Candidate(pose.apply(MIDDLE), pose.scale(), 0);
  }

  /** The mean face, laid here. */
  public Landmarks landmarks() {
    return Landmarks.MEAN.moved(new Similarity(eyes, 0, 0, 0).taking(MIDDLE, center));
  }

  /** Whether another lies within {@code reach} eye distances and a size {@code ratio}. */
  public boolean near(Candidate other, double reach, double ratio) {
    return other.eyes < eyes * ratio
        && eyes < other.eyes * ratio
        && center.distance(other.center) < reach * eyes;
  }

  /** Whether another's centre lies on this face. */
  boolean covers(Candidate other) {
    return center.distance(other.center) < eyes;
  }

  /** Replaces each heap of windows around a better one by its mean, weighed by score. */
  static List<Candidate> merged(List<Candidate> windows) {
    List<List<Candidate>> heaps = new ArrayList<>();
    TreeMap<Double, List<List<Candidate>>> byRow = new TreeMap<>();
    for (Candidate window :
        windows.stream().sorted(Comparator.comparingDouble(c -> -c.score)).toList()) {
      double y = window.center.y();
      List<Candidate> heap =
          heapNear(window, byRow.subMap(y - window.eyes, y + window.eyes).values());
      if (heap.isEmpty()) {
        heaps.add(heap);
        byRow.computeIfAbsent(y, _ -> new ArrayList<>()).add(heap);
      }
      heap.add(window);
    }
    return heaps.stream().map(Candidate::mean).toList();
  }

  /** A heap whose best window is near this one, or else a new one. */
  private static List<Candidate> heapNear(
      Candidate window, Collection<List<List<Candidate>>> rows) {
    for (List<List<Candidate>> row : rows) {
      for (List<Candidate> heap : row) {
        if (heap.getFirst().near(window, 0.5, 1.4)) {
          return heap;
        }
      }
    }
    return new ArrayList<>();
  }

  private static Candidate mean(List<Candidate> heap) {
    double x = 0;
    double y = 0;
    double eyes = 0;
    double total = 0;
    for (Candidate window : heap) {
      double weight = window.score + 1;
      x += weight * window.center.x();
      y += weight * window.center.y();
      eyes += weight * window.eyes;
      total += weight;
    }
    return new Candidate(new Point(x / total, y / total), eyes / total, total);
  }
}
