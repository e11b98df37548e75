package org.likeness.evaluation.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.likeness.evaluation.plot.Figure;
import org.likeness.evaluation.protocol.Development;
import org.likeness.evaluation.protocol.Fold;
import org.likeness.evaluation.result.FoldResult;
import org.likeness.evaluation.trial.ScoredTrials;
import org.likeness.evaluation.trial.Subject;
import org.likeness.evaluation.trial.Trials;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;
import org.likeness.template.Template;
import org.likeness.work.Parallel;

/**
 * The part of a fold's result that took time, as a checkpoint keeps it. Do not write to the arrays.
 *
 * @param values the scores of each of {@link Fold#scored}
 * @param missed which of {@link Fold#scoredPhotos} have no face. Places, since a later run may
 *     reach the same photos by other paths.
 * @param leftOut which of {@link Fold#training} have none
 */
record FoldScores(
    List<float[]> values,
    int[] missed,
    int[] leftOut,
    double fitSeconds,
    double testSeconds,
    List<Figure> figures) {
  private static final int CHUNK = 4096;

  /** Scores a fold. A person enrolled with several photos scores as the best of them. */
  static List<float[]> score(Fold fold, Map<Path, Template> templates) {
    return fold.scored().stream().map(trials -> score(trials, templates)).toList();
  }

  private static float[] score(Trials trials, Map<Path, Template> templates) {
    Function<Subject, Template[]> lookUp =
        s ->
            s.photos().stream()
                .map(templates::get)
                .filter(Objects::nonNull)
                .toArray(Template[]::new);
    List<Template[]> references = trials.references().stream().map(lookUp).toList();
    List<Template[]> probes = trials.probes().stream().map(lookUp).toList();
    float[] scores = new float[trials.size()];
    Parallel.forEach(
        Math.ceilDiv(scores.length, CHUNK),
        chunk -> {
          for (int i = chunk * CHUNK; i < Math.min(scores.length, (chunk + 1) * CHUNK); i++) {
            scores[i] = best(references.get(trials.reference()[i]), probes.get(trials.probe()[i]));
          }
        });
    return scores;
  }

  private static float best(Template[] references, Template[] probes) {
    double best = Double.NaN;
    for (Template reference : references) {
      for (Template probe : probes) {
        double score = reference.score(probe);
        best = Double.isNaN(best) ? score : Math.max(best, score);
      }
    }
    return (float) best;
  }

  FoldResult result(Fold fold) {
    List<ScoredTrials> scored = new ArrayList<>();
    for (Trials trials : fold.scored()) {
      float[] scores = values.get(scored.size());
      scored.add(
          new ScoredTrials(
              trials, IntStream.range(0, scores.length).mapToDouble(i -> scores[i]).toArray()));
    }
    Development development = fold.development();
    return new FoldResult(
        List.copyOf(scored.subList(0, fold.tests().size())),
        development == null ? null : scored.getLast(),
        development == null ? null : development.rule().choose(scored.getLast().scores()),
        missedPhotos(fold).map(Path::toString).collect(Collectors.toUnmodifiableSet()),
        fitSeconds,
        testSeconds,
        figures);
  }

  /** The photos without a face, in the tests and in training. */
  Stream<Path> faceless(Fold fold) {
    return Stream.concat(
        missedPhotos(fold), IntStream.of(leftOut).mapToObj(i -> fold.training().get(i).photo()));
  }

  private Stream<Path> missedPhotos(Fold fold) {
    return IntStream.of(missed).mapToObj(fold.scoredPhotos().toList()::get);
  }

  void write(ModelOutput out) {
    out.list(values, (scores, to) -> to.floats(scores));
    out.integers(missed);
    out.integers(leftOut);
    out.real(fitSeconds);
    out.real(testSeconds);
    out.list(figures, (f, to) -> Stream.of(f.name(), f.caption(), f.svg()).forEach(to::text));
  }

  static FoldScores read(ModelInput in) {
    return new FoldScores(
        in.list(ModelInput::floats),
        in.integers(),
        in.integers(),
        in.real(),
        in.real(),
        in.list(from -> new Figure(from.text(), from.text(), from.text())));
  }
}
