package org.likeness.cli.console;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.likeness.error.LikenessException;
import org.likeness.work.Parallel;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * A subcommand, with the options that all have. It runs on {@code --threads} threads, and a {@link
 * LikenessException} from it becomes a message and exit status 2. An instance runs once.
 */
@Command(sortOptions = false, abbreviateSynopsis = true, usageHelpWidth = 100)
public abstract class Subcommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(names = "--json", order = 90, description = "Print JSON Lines.")
  private boolean json;

  @Option(names = "--csv", order = 91, description = "Print CSV.")
  private boolean csv;

  @Option(
      names = "--threads",
      order = 92,
      paramLabel = "N",
      description = "How many threads to use. Default: all cores.")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--debug", order = 93, description = "Show the stack trace of a failure.")
  boolean debug;

  @Option(
      names = {"-h", "--help"},
      order = 94,
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  /** Does the work, and reports to the console. */
  protected abstract void run(Console console);

  @Override
  public final Integer call() {
    return call(spec.commandLine().getOut(), spec.commandLine().getErr());
  }

  /** Runs the command with the options that it holds, and returns its exit status. */
  public final int call(PrintWriter out, PrintWriter err) {
    if (json && csv) {
      throw new LikenessException("Choose one of --json and --csv.");
    }
    Console.Format format =
        json ? Console.Format.JSON : csv ? Console.Format.CSV : Console.Format.TEXT;
    try (Console console = new Console(format, out, err)) {
      return Parallel.withThreads(
          threads,
          () -> {
            run(console);
            return console.status();
          });
    }
  }
}
