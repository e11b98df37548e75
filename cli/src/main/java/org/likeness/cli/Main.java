package org.likeness.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.likeness.cli.console.Console;
import org.likeness.cli.faces.VerifyCommand;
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
  static {
    // Otherwise picocli looks for Groovy, which opens every jar on the class path.
    System.setProperty("picocli.disable.closures", "true");
  }

  private Main() {}

  /** Runs one command and exits with its status. */
  public static void main(String[] args) {
    Locale.setDefault(Locale.ROOT);
    List<String> words = List.of(args);
    Commands.preloadModel(words);
    int status = run(words, writer(FileDescriptor.out), writer(FileDescriptor.err));
    // An orderly exit first looks for a logger, which opens every jar on the class path.
    if (Commands.leavesNothing(words)) {
      Runtime.getRuntime().halt(status);
    }
    System.exit(status);
  }

  /** Runs one command, and returns 0 if it was done, 1 for no match, and 2 if anything failed. */
  public static int run(List<String> args, PrintWriter out, PrintWriter err) {
    boolean debug = args.contains("--debug");
    try {
      if (args.isEmpty()) {
        commandLine("").usage(err);
        return Console.FAILED;
      }
      // Setting the parser up is a fifth of the commonest call, which has nothing to parse.
      if (Commands.isPlainVerify(args)) {
        return VerifyCommand.of(Path.of(args.get(1)), Path.of(args.get(2))).call(out, err);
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
