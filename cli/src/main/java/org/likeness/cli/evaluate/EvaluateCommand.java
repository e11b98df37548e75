package org.likeness.cli.evaluate;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.likeness.cli.console.Console;
import org.likeness.cli.console.Fields;
import org.likeness.cli.console.Subcommand;
import org.likeness.error.LikenessException;
import org.likeness.evaluation.protocol.Protocol;
import org.likeness.evaluation.report.Report;
import org.likeness.evaluation.report.Summary;
import org.likeness.evaluation.result.Evaluation;
import org.likeness.evaluation.result.Result;
import org.likeness.evaluation.run.Runner;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code likeness evaluate}. */
@Command(
    name = "evaluate",
    description = "Measures recipes or models on a protocol, with a report.")
public final class EvaluateCommand extends Subcommand {
  @Spec private CommandSpec command;

  @Parameters(
      paramLabel = "PROTOCOL",
      description =
          "orl, yale-b, lfw-view1, lfw-view2, feret, ar, xm2vts, folder, pairs; or scores, for a"
              + " score file.")
  private String name;

  @Mixin private DataOptions data;
  @Mixin private CandidateOptions candidates;

  @Option(
      names = "--out",
      order = 20,
      paramLabel = "DIR",
      description = "Write the report here. A run that was stopped resumes from it.")
  private @Nullable Path out;

  @Option(
      names = "--all-scores",
      order = 21,
      description = "Also write score files for tests of over two million comparisons.")
  private boolean allScores;

  @Override
  protected void run(Console console) {
    boolean scores = name.equalsIgnoreCase("scores");
    if (scores ? candidates.isGiven() : data.development != null) {
      throw new LikenessException(
          "A score file is tested as it is, without --recipe or --model, and only it takes --development.");
    }
    Report report = out == null ? null : new Report(out, allScores);
    Evaluation evaluation =
        scores ? Evaluation.ofScores(data.data, data.development) : run(report, console);
    evaluation.facts().forEach((topic, fact) -> console.note(topic + ": " + fact));
    for (Result result : evaluation.results()) {
      console.print(
          Fields.of("protocol", evaluation.protocol())
              .with("recipe", result.recipe())
              .with("label", result.label())
              .with("metrics", result.flat())
              .with("missed_faces", result.missedFaces())
              .with("cut_down", !evaluation.whole()),
          new Summary(evaluation).of(result));
    }
    if (report != null) {
      List<String> words = command.commandLine().getParseResult().originalArgs();
      int large = report.write(evaluation, "likeness " + String.join(" ", words)).size();
      if (large > 0) {
        console.note(
            Console.count(large, "large score file is", "large score files are")
                + " written only with --all-scores.");
      }
      console.note("The report is " + report.page());
    }
  }

  private Evaluation run(@Nullable Report report, Console console) {
    Protocol protocol = data.protocol(name.toLowerCase(Locale.ROOT), candidates.trains());
    return new Runner(protocol, candidates.candidates(protocol, data.seed), console.progress())
        .run(report == null ? null : report.checkpoints());
  }
}
