package org.likeness.evaluation.report;

import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.likeness.evaluation.result.Evaluation;
import org.likeness.evaluation.result.FoldResult;
import org.likeness.evaluation.result.Result;
import org.likeness.evaluation.trial.ScoreFile;
import org.likeness.evaluation.trial.ScoredTrials;
import org.likeness.store.AtomicFile;
import org.likeness.table.TableWriter;
import org.likeness.work.Parallel;

/**
 * A folder for a report: {@code index.html}, which needs no other file; {@code results.csv}; {@code
 * plots}; {@code scores}; and the finished {@code folds}. Immutable.
 *
 * @param allScores whether to write the scores of sets of over two million comparisons too
 */
public record Report(Path folder, boolean allScores) {
  private static final int MOST_SCORES = 2_000_000;

  private record Scored(Path file, ScoredTrials scores, long inAllFolds) {
    void write() {
      AtomicFile.createFolder(file.resolveSibling(""));
      ScoreFile.write(scores, file);
    }
  }

  /** Makes the folder, and fails now if the report could not be written later. */
  public Report {
    AtomicFile.checkWritable(AtomicFile.createFolder(folder).resolve("index.html"));
  }

  /** The page. */
  public Path page() {
    return folder.resolve("index.html");
  }

  /** Where a runner may keep finished folds. */
  public Path checkpoints() {
    return folder.resolve("folds");
  }

  /**
   * Writes every file, each whole or not at all, and removes an earlier report's other files.
   *
   * @param command what made the report, to print in it; may be empty
   * @return the score files that were left out for their size
   */
  public List<Path> write(Evaluation evaluation, String command) {
    Page page = new Page(evaluation, command);
    Path plots = AtomicFile.createFolder(folder.resolve("plots"));
    List<Scored> sets = scoreFiles(evaluation);
    List<Scored> wanted = sets.stream().filter(this::isWanted).toList();
    List<Path> files =
        Stream.concat(
                page.plots().keySet().stream().map(plots::resolve),
                wanted.stream().map(Scored::file))
            .toList();
    new Manifest(folder).replace(files, evaluation.framing() == null);
    page.plots().forEach((name, svg) -> write(plots.resolve(name), svg));
    write(folder.resolve("results.csv"), table(evaluation));
    Parallel.forEach(wanted.size(), i -> wanted.get(i).write());
    write(page(), page.html());
    return sets.stream().filter(set -> !isWanted(set)).map(Scored::file).toList();
  }

  private boolean isWanted(Scored set) {
    return allScores || set.inAllFolds() <= MOST_SCORES;
  }

  /** A name that is safe in any file system, and differs between the results. */
  static String fileName(List<Result> results, int index) {
    String plain = results.get(index).label().replaceAll("[^A-Za-z0-9]+", "-");
    return (index + 1) + "-" + plain.substring(0, Math.min(60, plain.length()));
  }

  // Scores that came from a file are not written again, so that file is never overwritten.
  private List<Scored> scoreFiles(Evaluation evaluation) {
    List<Scored> files = new ArrayList<>();
    List<Result> results = evaluation.framing() == null ? List.of() : evaluation.results();
    for (int r = 0; r < results.size(); r++) {
      Path into = folder.resolve("scores").resolve(fileName(results, r));
      List<FoldResult> folds = results.get(r).folds();
      for (int f = 0; f < folds.size(); f++) {
        FoldResult fold = folds.get(f);
        String suffix = folds.size() > 1 ? "-" + (f + 1) + ".csv" : ".csv";
        for (ScoredTrials set :
            Stream.concat(fold.tests().stream(), Stream.ofNullable(fold.development())).toList()) {
          String name = set.trials().name().isEmpty() ? "test" : set.trials().name();
          files.add(
              new Scored(
                  into.resolve(name + suffix), set, (long) set.trials().size() * folds.size()));
        }
      }
    }
    return files;
  }

  private static String table(Evaluation evaluation) {
    StringWriter text = new StringWriter();
    TableWriter table = new TableWriter(text, List.of("protocol", "label", "metric", "percent"));
    for (Result result : evaluation.results()) {
      result
          .flat()
          .forEach(
              (key, value) ->
                  table.row(List.of(evaluation.protocol(), result.label(), key, value)));
    }
    return text.toString();
  }

  private static void write(Path file, String text) {
    AtomicFile.write(file, text.getBytes(StandardCharsets.UTF_8));
  }
}
