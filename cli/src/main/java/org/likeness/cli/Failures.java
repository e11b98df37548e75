package org.likeness.cli;

import java.io.PrintWriter;
import org.likeness.cli.console.Console;
import org.likeness.error.LikenessException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Puts a failure that ends a command into words. Each method returns the exit status. */
final class Failures {
  private Failures() {}

  static int usage(ParameterException failure, PrintWriter err) {
    err.println(Console.printable("likeness: " + failure.getMessage()));
    UnmatchedArgumentException.printSuggestions(failure, err);
    err.println("See '" + failure.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    return Console.FAILED;
  }

  static int report(Throwable failure, boolean debug, PrintWriter err) {
    err.println(Console.printable("likeness: " + explain(failure)));
    if (debug) {
      failure.printStackTrace(err);
    }
    return Console.FAILED;
  }

  private static String explain(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof LikenessException) {
        return String.valueOf(cause.getMessage());
      }
      if (cause instanceof OutOfMemoryError) {
        long megabytes = Runtime.getRuntime().maxMemory() >> 20;
        return ("Out of memory: Java may use %s MB here. Allow it more, as in JAVA_OPTS=-Xmx%sg,"
                + " or use fewer photos, a smaller recipe or fewer --threads.")
            .formatted(megabytes, Math.max(2, Math.ceilDiv(2 * megabytes, 1024)));
      }
    }
    return "Unexpected failure: " + failure + ". Run again with --debug to see where.";
  }
}
