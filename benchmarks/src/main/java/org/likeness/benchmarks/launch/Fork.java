package org.likeness.benchmarks.launch;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a class in a fresh JVM like this one, so that nothing that ran before affects it. */
public final class Fork {
  /** This JVM's program. */
  public static final String JAVA = Path.of(System.getProperty("java.home"), "bin/java").toString();

  private Fork() {}

  /** What a class prints, when it runs with these further options for Java. */
  public static String output(List<String> options, Class<?> main, String... arguments)
      throws IOException {
    List<String> command = new ArrayList<>(List.of(JAVA));
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(options);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(List.of(arguments));
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String output = process.inputReader(StandardCharsets.UTF_8).readAllAsString();
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException(main.getSimpleName() + " ended with " + process.exitValue() + ".");
    }
    return output;
  }
}
