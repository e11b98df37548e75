package org.likeness.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.likeness.cli.console.Console;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code likeness} command. */
@Command(
    name = "likeness",
    description = "Face recognition, offline.",
    mixinStandardHelpOptions = true,
    synopsisSubcommandLabel = "COMMAND",
    footer = "%nSee 'likeness COMMAND --help' for a command's options.")
public final class Main {
  private Main() {}

  /** Runs one command and exits with its status. */
  public static void main(String[] args) {
    Locale.setDefault(Locale.ROOT);
    Commands.preloadModel(List.of(args));
    System.exit(run(List.of(args), writer(FileDescriptor.out), writer(FileDescriptor.err)));
  }

  /** Runs one command, and returns 0 if it was done, 1 for no match, and 2 if anything failed. */
  public static int run(List<String> args, PrintWriter out, PrintWriter err) {
    boolean debug = args.contains("--debug");
    try {
      if (args.isEmpty()) {
        commandLine("").usage(err);
        return Console.FAILED;
      }
      return commandLine(args.getFirst())
          .setOut(out)
          .setErr(err)
          .setParameterExceptionHandler((e, _) -> Failures.usage(e, err))
          .setExecutionExceptionHandler((e, _, _) -> Failures.report(e, debug, err))
          .execute(args.toArray(String[]::new));
    } catch (RuntimeException | Error e) {
      // Left to Java, these would exit with 1, which means "no match".
      return Failures.report(e, debug, err);
    } finally {
      out.flush();
      err.flush();
    }
  }

  /** The command with the one subcommand of this name, or with all if there is none. */
  static CommandLine commandLine(String name) {
    CommandLine line = new CommandLine(new Main());
    String version = Main.class.getPackage().getImplementationVersion();
    line.getCommandSpec()
        .version("Likeness " + Objects.requireNonNullElse(version, "(unpackaged)"));
    Commands.called(name).forEach(command -> line.addSubcommand(command.name(), command.type()));
    return line.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
  }

  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(new FileOutputStream(stream), true, StandardCharsets.UTF_8);
  }
}
