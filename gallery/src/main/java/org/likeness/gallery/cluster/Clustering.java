package org.likeness.gallery.cluster;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.likeness.FaceModel;
import org.likeness.gallery.search.GalleryCalibration;
import org.likeness.gallery.search.StrangerScores;
import org.likeness.template.Calibration;
import org.likeness.template.Template;
import org.likeness.work.Progress;

/**
 * Groups templates by person, by average linkage. It would rather leave a face alone, or one person
 * in two groups, than put two people together. Immutable and thread-safe.
 *
 * @param fmr the accepted chance that a face is alike enough to join any group of a stranger
 */
public record Clustering(FaceModel model, double fmr, Progress progress) {
  /** The rate unless another is given. Most such faces end in a pair, not in a person's group. */
  public static final double DEFAULT_FMR = 0.08;

  /** With fewer groups than this, the threshold falls no further. */
  private static final int FEW_GROUPS = 10;

  /** The share of strangers' pairs that the first, loose grouping accepts. */
  private static final double LOOSE = 0.025;

  /** How many faces show where the library's strangers score. */
  private static final int SAMPLE = 512;

  /** Checks the rate. */
  public Clustering {
    Calibration.checkRate(fmr);
  }

  /** Clustering at the default rate, which reports no progress. */
  public Clustering(FaceModel model) {
    this(model, DEFAULT_FMR, Progress.SILENT);
  }

  /** The group of each face. Groups are numbered from 1, the largest first. */
  public int[] groups(List<Template> faces) {
    return groups(faces, IntStream.range(0, faces.size()).toArray());
  }

  /** As {@link #groups(List)}, given a number for each face's photo: its faces are kept apart. */
  public int[] groups(List<Template> faces, int[] photos) {
    if (faces.isEmpty()) {
      return new int[0];
    }
    faces.forEach(face -> face.requireModel(model.id()));
    Calibration own = calibration(faces);
    // The library may make the model laxer. Made stricter, it would be taught by people whom it
    // has split, and split them further.
    Calibration hardest = GalleryCalibration.of(model.calibration(), StrangerScores.NONE);
    IntToDoubleFunction threshold =
        groups -> {
          double rate = fmr / Math.max(groups, FEW_GROUPS);
          return Math.min(own.threshold(rate), hardest.threshold(rate));
        };
    return bySize(AverageLinkage.roots(faces, photos, threshold, progress));
  }

  /**
   * Calibrates as a gallery does, with a sample's groups for its people. They are drawn loosely, so
   * that few pairs of one person pass for strangers, by the lower half of all scores, which such
   * pairs hardly touch.
   */
  private Calibration calibration(List<Template> faces) {
    List<Template> shuffled = new ArrayList<>(faces);
    Collections.shuffle(shuffled, new Random(1));
    List<Template> sample = shuffled.subList(0, Math.min(SAMPLE, faces.size()));
    StrangerScores all = StrangerScores.measure(sample);
    double loose = Math.min(model.calibration().threshold(0.01), all.mirrored(LOOSE));
    int[] photos = IntStream.range(0, sample.size()).toArray();
    int[] roots = AverageLinkage.roots(sample, photos, _ -> loose, Progress.SILENT);
    Map<Integer, List<Template>> groups = new TreeMap<>();
    for (int i = 0; i < roots.length; i++) {
      groups.computeIfAbsent(roots[i], _ -> new ArrayList<>()).add(sample.get(i));
    }
    List<List<Template>> people = List.copyOf(groups.values());
    List<Template> oneEach = people.stream().map(List::getFirst).toList();
    return GalleryCalibration.of(model.calibration(), StrangerScores.measure(oneEach, people));
  }

  private static int[] bySize(int[] roots) {
    Map<Integer, Integer> sizes = new LinkedHashMap<>();
    IntStream.of(roots).forEach(root -> sizes.merge(root, 1, Integer::sum));
    List<Map.Entry<Integer, Integer>> groups = new ArrayList<>(sizes.entrySet());
    groups.sort(Map.Entry.comparingByValue(Comparator.reverseOrder()));
    int[] numbers = new int[roots.length];
    for (int i = 0; i < groups.size(); i++) {
      numbers[groups.get(i).getKey()] = i + 1;
    }
    return IntStream.of(roots).map(root -> numbers[root]).toArray();
  }
}
