package org.likeness.evaluation.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.likeness.FaceModel;
import org.likeness.error.LikenessException;
import org.likeness.evaluation.protocol.Fold;
import org.likeness.evaluation.protocol.Protocol;
import org.likeness.evaluation.result.Evaluation;
import org.likeness.evaluation.result.FoldResult;
import org.likeness.evaluation.result.Result;
import org.likeness.face.FaceDetector;
import org.likeness.face.FaceFinder;
import org.likeness.face.FaceImage;
import org.likeness.template.Calibration;
import org.likeness.template.Template;
import org.likeness.training.recipe.Recipe;
import org.likeness.work.Parallel;
import org.likeness.work.Progress;

/**
 * Runs any protocol on recipes and ready models. Before any work it refuses missing images, and any
 * overlap between training and test that the protocol does not declare. Not thread-safe; a run uses
 * all cores.
 *
 * {@snippet :
 * Protocol orl = Protocols.named("orl", DataSource.of(Path.of("orl")));
 * Candidate cdlfd = new Candidate.Untrained("cdlfd", Recipe.named("cdlfd"));
 * Evaluation found = new Runner(orl, List.of(cdlfd), Progress.SILENT).run(null);
 * }
 */
public final class Runner {
  private final Protocol protocol;
  private final List<Candidate> candidates;
  private final Progress progress;
  private final long recipes;
  private final @Nullable FaceDetector detector;
  private final FaceCache<FaceImage> faces;
  private final Map<Candidate, FaceCache<Template>> templates = new HashMap<>();
  private final Set<Path> faceless = new HashSet<>();
  private int resumed;

  /** A runner whose recipes get their faces from the embedded detector, where they need one. */
  public Runner(Protocol protocol, List<Candidate> candidates, Progress progress) {
    this.protocol = protocol;
    this.candidates = List.copyOf(candidates);
    this.progress = progress;
    recipes = candidates.stream().filter(Candidate.Untrained.class::isInstance).count();
    if (recipes > 0 && protocol.folds().getFirst().training().isEmpty()) {
      throw new LikenessException(
          "A recipe needs people to train on: give --train FOLDER for pairs, or 2 or more --folds.");
    }
    detector =
        recipes > 0 && protocol.framing().detects()
            ? FaceModel.embedded().parts().detector()
            : null;
    faces = new FaceCache<>(protocol.framing(), new FaceFinder(detector), FaceImage::compact);
  }

  /**
   * Runs every candidate on every fold.
   *
   * @param checkpoints a folder that keeps finished folds for a later run; null to keep none
   * @throws LikenessException for a missing or unreadable image, or a leak
   */
  public Evaluation run(@Nullable Path checkpoints) {
    long start = System.nanoTime();
    resumed = 0;
    LeakCheck leaks = checkData();
    Checkpoints saved = checkpoints == null ? null : new Checkpoints(checkpoints);
    List<List<FoldResult>> folds = new ArrayList<>();
    for (int number = 0; number < protocol.folds().size(); number++) {
      folds.add(runFold(number, leaks.prints(), saved));
    }
    List<Result> results =
        IntStream.range(0, candidates.size())
            .mapToObj(c -> result(candidates.get(c), folds.stream().map(f -> f.get(c)).toList()))
            .toList();
    return new Evaluation(
        protocol.name(), protocol.whole(), facts(leaks, start), protocol.framing(), results);
  }

  private LeakCheck checkData() {
    Set<Path> photos = new LinkedHashSet<>();
    for (Fold fold : protocol.folds()) {
      fold.scoredPhotos().forEach(photos::add);
      fold.training().stream().filter(_ -> recipes > 0).forEach(p -> photos.add(p.photo()));
      for (Candidate candidate : candidates) {
        if (candidate instanceof Candidate.Ready ready) {
          LeakCheck.check(fold, ready);
        }
      }
    }
    PhotoPrints prints = PhotoPrints.of(List.copyOf(photos), protocol.framing(), progress);
    LeakCheck leaks = new LeakCheck(protocol.overlap(), prints);
    protocol.folds().forEach(fold -> leaks.check(fold, recipes > 0));
    return leaks;
  }

  private List<FoldResult> runFold(int number, PhotoPrints prints, @Nullable Checkpoints saved) {
    Fold fold = protocol.folds().get(number);
    int count = protocol.folds().size();
    String prefix = count == 1 ? "" : "Fold " + (number + 1) + " of " + count + ": ";
    FoldWork work =
        new FoldWork(fold, (step, done, total) -> progress.report(prefix + step, done, total));
    long data =
        saved == null ? 0 : Checkpoints.describe(fold, protocol.framing(), prints, recipes > 0);
    List<FoldResult> results = new ArrayList<>();
    for (Candidate candidate : candidates) {
      FaceDetector used =
          candidate instanceof Candidate.Ready r ? r.model().parts().detector() : detector;
      Optional<Path> file = Optional.ofNullable(saved).map(s -> s.file(data, candidate, used));
      FoldScores scores = file.flatMap(Checkpoints::read).orElse(null);
      if (scores == null) {
        FoldScores fresh = score(work, candidate, number == 0);
        file.ifPresent(path -> Checkpoints.write(path, fresh));
        scores = fresh;
      } else {
        resumed++;
      }
      if (candidate instanceof Candidate.Untrained) {
        scores.faceless(fold).forEach(faceless::add);
      }
      results.add(scores.result(fold));
    }
    return results;
  }

  private FoldScores score(FoldWork work, Candidate candidate, boolean first) {
    return switch (candidate) {
      case Candidate.Untrained(var _, Recipe recipe) ->
          work.fitAndTest(recipe, faces, recipes > 1, first);
      // A network may want colour, so a ready model sees the photo itself and not a compact face.
      case Candidate.Ready(var _, FaceModel model) ->
          work.test(
              templates.computeIfAbsent(
                  candidate,
                  _ ->
                      new FaceCache<>(
                          protocol.framing(),
                          model.finder(),
                          face -> model.encodeAll(List.of(face)).getFirst())));
    };
  }

  private static Result result(Candidate candidate, List<FoldResult> folds) {
    return switch (candidate) {
      case Candidate.Untrained(String label, Recipe recipe) ->
          Result.of(label, recipe.name(), recipe.settings(), folds, OptionalDouble.empty());
      case Candidate.Ready(String label, FaceModel model) ->
          Result.of(
              label,
              model.provenance().recipe(),
              model.provenance().settings(),
              folds,
              model.parts().calibration() == null
                  ? OptionalDouble.empty()
                  : OptionalDouble.of(model.calibration().threshold(Calibration.DEFAULT_FMR)));
    };
  }

  private Map<String, String> facts(LeakCheck leaks, long start) {
    List<String> overlap = new ArrayList<>();
    if (recipes > 0) {
      overlap.add(leaks.found(protocol.folds().getFirst()));
    }
    for (Candidate candidate : candidates) {
      if (candidate instanceof Candidate.Ready ready) {
        overlap.add(LeakCheck.found(ready));
      }
    }
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("Protocol", protocol.description());
    facts.put("Faces", protocol.framing().description());
    if (!faceless.isEmpty()) {
      facts.put(
          "Missed",
          "Photos without a clear face, left out of training and wrong in a test: "
              + faceless.size()
              + ".");
    }
    facts.put("Overlap allowed", protocol.overlap().description());
    facts.put("Overlap found", String.join(" ", overlap));
    int copies =
        leaks.prints().prints().size() - Set.copyOf(leaks.prints().prints().values()).size();
    if (copies > 0) {
      facts.put("Copies", "Photos that are exact copies of others: " + copies + ".");
    }
    facts.put(
        "Time",
        String.format(
            Locale.ROOT,
            "%.1f s on %d threads.",
            (System.nanoTime() - start) / 1e9,
            Parallel.threads()));
    if (resumed > 0) {
      int all = candidates.size() * protocol.folds().size();
      facts.put("Resumed", resumed + " of " + all + " folds were finished by an earlier run.");
    }
    return facts;
  }
}
