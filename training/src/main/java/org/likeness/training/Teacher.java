package org.likeness.training;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.likeness.FaceModel;
import org.likeness.face.FaceImage;
import org.likeness.template.Calibration;
import org.likeness.template.Template;
import org.likeness.training.linalg.Matrix;

/**
 * A model whose vectors another model learns to imitate. It remembers those of the real faces,
 * which every fold needs again. Not thread-safe; labelling uses all cores.
 */
final class Teacher {
  private final FaceModel model;
  private final Map<FaceImage, Template> known = new HashMap<>();

  Teacher(FaceModel model) {
    this.model = model;
  }

  /** The unit vectors of real faces. */
  Matrix remembered(List<FaceImage> faces) {
    return vectors(templates(faces));
  }

  /** The unit vectors of faces that are seen once. */
  Matrix label(List<FaceImage> faces) {
    return vectors(model.encodeAll(faces));
  }

  /**
   * The faces under made-up names, one for each person as the teacher sees it. A face joins the
   * group whose first few faces it matches on average.
   */
  List<LabelledFace> group(List<FaceImage> faces) {
    List<Template> templates = templates(faces);
    List<List<Template>> groups = new ArrayList<>();
    List<LabelledFace> labelled = new ArrayList<>();
    for (int i = 0; i < faces.size(); i++) {
      Template face = templates.get(i);
      double best =
          model
              .calibration()
              .threshold(Math.min(Calibration.DEFAULT_FMR, 0.1 / (1 + groups.size())));
      int chosen = groups.size();
      for (int g = 0; g < groups.size(); g++) {
        double score =
            groups.get(g).stream().limit(4).mapToDouble(face::score).average().orElseThrow();
        if (score > best) {
          best = score;
          chosen = g;
        }
      }
      if (chosen == groups.size()) {
        groups.add(new ArrayList<>());
      }
      groups.get(chosen).add(face);
      // No folder, and so no real person, has such a name.
      labelled.add(new LabelledFace("group/" + chosen, faces.get(i)));
    }
    return labelled;
  }

  private List<Template> templates(List<FaceImage> faces) {
    List<FaceImage> unknown =
        faces.stream().distinct().filter(face -> !known.containsKey(face)).toList();
    List<Template> templates = model.encodeAll(unknown);
    for (int i = 0; i < unknown.size(); i++) {
      known.put(unknown.get(i), templates.get(i));
    }
    return faces.stream().map(face -> Objects.requireNonNull(known.get(face))).toList();
  }

  private static Matrix vectors(List<Template> templates) {
    return Matrix.of(
            templates.stream()
                .map(
                    template -> {
                      float[] vector = template.vector();
                      return Arrays.copyOf(vector, vector.length - template.negativeDimensions());
                    })
                .toList())
        .unitRows();
  }
}
