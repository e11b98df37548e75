package org.likeness.spark.job;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import org.apache.spark.sql.AnalysisException;
import org.likeness.error.LikenessException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The main class of {@code likeness-spark.jar}. The exit status is 0, or 2 if the job failed. */
@Command(
    name = "likeness-spark",
    description = "Likeness's batch jobs, for spark-submit.",
    subcommands = {EncodeJob.class, MatchJob.class, LoadJob.class})
public final class Main {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Shows this help.")
  boolean help;

  private Main() {}

  /** Runs a job. */
  public static void main(String[] args) {
    int status =
        run(
            new PrintWriter(System.out, true, StandardCharsets.UTF_8),
            new PrintWriter(System.err, true, StandardCharsets.UTF_8),
            args);
    // YARN takes an exit for a failure, whatever its status.
    if (status != 0) {
      System.exit(status);
    }
  }

  static int run(PrintWriter out, PrintWriter err, String... args) {
    return new CommandLine(new Main())
        .setOut(out)
        .setErr(err)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler((failure, _, _) -> report(failure, err))
        .execute(args);
  }

  private static int report(Exception failure, PrintWriter err) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof LikenessException || cause instanceof AnalysisException) {
        err.println("likeness: " + cause.getMessage());
        return 2;
      }
    }
    failure.printStackTrace(err);
    return 2;
  }
}
