package org.likeness.training;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.likeness.FaceModel;
import org.likeness.ModelParts;
import org.likeness.Provenance;
import org.likeness.error.LikenessException;
import org.likeness.face.FaceDetector;
import org.likeness.pipeline.Pipeline;
import org.likeness.training.recipe.Recipe;
import org.likeness.work.Progress;

/**
 * Fits recipes to labelled faces, exactly as they are written and without calibration: the models
 * give scores but no verdicts. {@link Trainer} makes models to use. The same faces and recipe give
 * the same model. Not thread-safe; a fit uses all cores.
 */
public final class Fitter {
  private final List<LabelledFace> faces;
  private final @Nullable FaceDetector detector;
  private final Progress progress;
  private final List<LabelledPair> fusionPairs;
  private final @Nullable Teacher teacher;
  private final Memo memo;

  /**
   * A fitter for these faces.
   *
   * @param detector the one that placed their landmarks, to go into the models; null for none
   */
  public Fitter(List<LabelledFace> faces, @Nullable FaceDetector detector, Progress progress) {
    this(List.copyOf(faces), detector, progress, List.of(), null, new Memo(false));
  }

  private Fitter(
      List<LabelledFace> faces,
      @Nullable FaceDetector detector,
      Progress progress,
      List<LabelledPair> fusionPairs,
      @Nullable Teacher teacher,
      Memo memo) {
    this.faces = faces;
    this.detector = detector;
    this.progress = progress;
    this.fusionPairs = fusionPairs;
    this.teacher = teacher;
    this.memo = memo;
  }

  /**
   * A fitter that keeps its filters, codebooks and subspaces, for later recipes that have them too.
   */
  public Fitter sharing() {
    return new Fitter(faces, detector, progress, fusionPairs, teacher, new Memo(true));
  }

  /** A fitter whose SVM learns from these pairs, rather than from people held out of the faces. */
  public Fitter fusingOn(List<LabelledPair> pairs) {
    return new Fitter(faces, detector, progress, List.copyOf(pairs), teacher, memo.empty());
  }

  /** A fitter whose models imitate this one's vectors, in place of the recipe's discriminants. */
  public Fitter taughtBy(FaceModel model) {
    return taughtBy(new Teacher(model));
  }

  Fitter taughtBy(Teacher labels) {
    return new Fitter(faces, detector, progress, fusionPairs, labels, memo);
  }

  /** Learns every stage of a recipe. */
  public FaceModel fit(Recipe recipe) {
    if (recipe.needsLandmarks()
        && faces.stream().anyMatch(face -> face.image().landmarks() == null)) {
      throw new LikenessException(
          "The recipe "
              + recipe
              + " describes places around landmarks, and these faces have none. Find them with a detector first.");
    }
    Fit fit = new Fit(recipe, FittingSet.of(faces, fusionPairs, recipe), memo, progress);
    Pipeline pipeline = fit.pipeline(teacher);
    Provenance origin =
        new Provenance(recipe.name(), recipe.settings(), 0, Set.of())
            .with(faces.stream().map(LabelledFace::person).toList());
    return FaceModel.of(new ModelParts(detector, pipeline, fit.cohort(pipeline), null, origin));
  }
}
