package org.likeness.evaluation.result;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.error.LikenessException;
import org.likeness.evaluation.metric.OperatingPoint;
import org.likeness.evaluation.protocol.Framing;
import org.likeness.evaluation.trial.ScoreFile;
import org.likeness.evaluation.trial.ScoredTrials;
import org.likeness.evaluation.trial.Trials;

/**
 * Everything that one run found. Immutable.
 *
 * @param whole whether the protocol was run in full
 * @param facts how the run was made, by topic, for the report
 * @param framing how faces were found; null where only scores are known
 */
public record Evaluation(
    String protocol,
    boolean whole,
    Map<String, String> facts,
    @Nullable Framing framing,
    List<Result> results) {
  /**
   * The metrics of anyone's {@link ScoreFile}.
   *
   * @param development another, at whose equal-error point the threshold is fixed
   */
  public static Evaluation ofScores(Path file, @Nullable Path development) {
    ScoredTrials test = ScoreFile.read(file);
    ScoredTrials tuning = development == null ? null : ScoreFile.read(development);
    if (tuning != null && sharesComparisons(test, tuning)) {
      throw new LikenessException(
          "%s holds comparisons of %s. Fix the threshold on other photos than it is tested on."
              .formatted(development, file));
    }
    OperatingPoint threshold = tuning == null ? null : tuning.scores().equalErrorPoint();
    FoldResult fold = new FoldResult(List.of(test), tuning, threshold, Set.of(), 0, 0, List.of());
    String name = String.valueOf(file.getFileName());
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("Protocol", "The scores in " + name + ", where higher means more alike.");
    facts.put("Overlap", "Unknown: a score file does not say who was trained on.");
    facts.put(
        "Threshold",
        development == null
            ? "Each half of the people is decided at the threshold that is best for the other."
            : "The equal-error point of " + development.getFileName() + ".");
    if (test.scores().area() < 0.3) {
      facts.put(
          "Warning",
          "Strangers score higher than true pairs. If these are distances, negate them.");
    }
    Result result = Result.of(name, name, Map.of(), List.of(fold), OptionalDouble.empty());
    return new Evaluation("scores", true, facts, null, List.of(result));
  }

  // Without probe keys a comparison has no identity, and only a whole copy can be known.
  private static boolean sharesComparisons(ScoredTrials a, ScoredTrials b) {
    return Arrays.equals(a.values(), b.values())
        || keyedRows(a).anyMatch(keyedRows(b).collect(Collectors.toSet())::contains);
  }

  private static Stream<List<Object>> keyedRows(ScoredTrials scored) {
    Trials trials = scored.trials();
    return IntStream.range(0, trials.size())
        .filter(i -> !trials.probeOf(i).key().startsWith(ScoreFile.UNKEYED))
        .mapToObj(i -> List.of(trials.referenceOf(i), trials.probeOf(i), scored.values()[i]));
  }
}
