package org.likeness.evaluation.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.FaceModel;
import org.likeness.evaluation.figure.ModelFigures;
import org.likeness.evaluation.plot.Figure;
import org.likeness.evaluation.protocol.Development;
import org.likeness.evaluation.protocol.Fold;
import org.likeness.evaluation.trial.Trials;
import org.likeness.face.FaceImage;
import org.likeness.photo.PersonPhoto;
import org.likeness.template.Template;
import org.likeness.training.Fitter;
import org.likeness.training.LabelledFace;
import org.likeness.training.LabelledPair;
import org.likeness.training.recipe.Recipe;
import org.likeness.work.Progress;

/**
 * Fits and scores the candidates of one fold, sharing what they have in common. Not thread-safe.
 */
final class FoldWork {
  private static final int FIGURE_FACES = 10;

  private final Fold fold;
  private final List<Path> scored;
  private final Progress progress;
  private @Nullable Fitter fitter;
  private int[] leftOut = {};

  FoldWork(Fold fold, Progress progress) {
    this.fold = fold;
    this.progress = progress;
    scored = fold.scoredPhotos().toList();
  }

  FoldScores test(FaceCache<Template> ready) {
    long start = System.nanoTime();
    return finish(ready.of(scored, progress), start, start, List.of());
  }

  /**
   * Fits a recipe and tests it.
   *
   * @param sharing whether other recipes follow
   * @param illustrated whether to draw what was learned
   */
  FoldScores fitAndTest(
      Recipe recipe, FaceCache<FaceImage> cache, boolean sharing, boolean illustrated) {
    Map<Path, FaceImage> faces = cache.of(scored, progress);
    if (fitter == null) {
      Fitter plain = new Fitter(training(cache), null, progress).fusingOn(fusionPairs(faces));
      fitter = sharing ? plain.sharing() : plain;
    }
    long start = System.nanoTime();
    FaceModel model = fitter.fit(recipe);
    long fitted = System.nanoTime();
    progress.report("Encoding and scoring", 0, 1);
    List<FaceImage> images = List.copyOf(faces.values());
    Iterator<Template> encoded = model.encodeAll(images).iterator();
    Map<Path, Template> templates = new HashMap<>();
    faces.keySet().forEach(photo -> templates.put(photo, encoded.next()));
    int step = Math.max(1, images.size() / FIGURE_FACES);
    List<FaceImage> shown =
        IntStream.range(0, illustrated ? Math.min(FIGURE_FACES, images.size()) : 0)
            .mapToObj(i -> images.get(i * step))
            .toList();
    return finish(templates, start, fitted, ModelFigures.of(model, shown));
  }

  private FoldScores finish(
      Map<Path, Template> templates, long start, long fitted, List<Figure> figures) {
    return new FoldScores(
        FoldScores.score(fold, templates),
        absent(scored, templates),
        leftOut,
        (fitted - start) / 1e9,
        (System.nanoTime() - fitted) / 1e9,
        figures);
  }

  // A training photo whose face is missed only makes the training set smaller.
  private List<LabelledFace> training(FaceCache<FaceImage> cache) {
    List<Path> photos = fold.training().stream().map(PersonPhoto::photo).toList();
    Map<Path, FaceImage> faces = cache.of(photos, progress);
    leftOut = absent(photos, faces);
    return fold.training().stream()
        .flatMap(
            p -> Stream.ofNullable(faces.get(p.photo())).map(f -> new LabelledFace(p.person(), f)))
        .toList();
  }

  private List<LabelledPair> fusionPairs(Map<Path, FaceImage> faces) {
    Development development = fold.development();
    List<LabelledPair> pairs = new ArrayList<>();
    for (int i = 0;
        development != null && development.fuses() && i < development.trials().size();
        i++) {
      Trials trials = development.trials();
      FaceImage probe = faces.get(trials.probeOf(i).photos().getFirst());
      for (Path photo : trials.referenceOf(i).photos()) {
        FaceImage reference = faces.get(photo);
        if (reference != null && probe != null) {
          pairs.add(new LabelledPair(reference, probe, trials.isGenuine(i)));
        }
      }
    }
    return pairs;
  }

  private static int[] absent(List<Path> photos, Map<Path, ?> found) {
    return IntStream.range(0, photos.size())
        .filter(i -> !found.containsKey(photos.get(i)))
        .toArray();
  }
}
