package org.likeness.gallery.cluster;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.likeness.FaceModel;
import org.likeness.template.Calibration;
import org.likeness.template.Template;
import org.likeness.work.Progress;

/**
 * Groups templates by person, by average linkage. It would rather leave a face alone, or one person
 * in two groups, than put two people together. Immutable and thread-safe.
 *
 * @param fmr the accepted chance that a face is put with a stranger
 */
public record Clustering(FaceModel model, double fmr, Progress progress) {
  /** The accepted chance that a face is put with a stranger, unless another is given. */
  public static final double DEFAULT_FMR = 0.05;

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
    return bySize(AverageLinkage.roots(faces, photos, threshold(faces), progress));
  }

  private double threshold(List<Template> faces) {
    return model.calibration().threshold(fmr / faces.size());
  }

  private static int[] bySize(int[] roots) {
    Map<Integer, Integer> sizes = new LinkedHashMap<>();
    IntStream.of(roots).forEach(root -> sizes.merge(root, 1, Integer::sum));
    int[] numbers = new int[roots.length];
    int next = 1;
    for (Map.Entry<Integer, Integer> group :
        sizes.entrySet().stream()
            .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
            .toList()) {
      numbers[group.getKey()] = next++;
    }
    return IntStream.of(roots).map(root -> numbers[root]).toArray();
  }
}
