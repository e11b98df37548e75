package org.likeness.benchmarks.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/**
 * A process that has run to its end. Immutable.
 *
 * @param megabytes its peak resident memory, as last seen up to 10 ms before the end
 */
public record Ended(int status, String output, String errors, long nanos, long megabytes) {
  /** Runs a command, and times it from start to exit. */
  public static Ended running(ProcessBuilder command) {
    try {
      Path output = Files.createTempFile("likeness", ".out");
      Path errors = Files.createTempFile("likeness", ".err");
      try {
        long start = System.nanoTime();
        Process process =
            command.redirectOutput(output.toFile()).redirectError(errors.toFile()).start();
        long peak = 0;
        while (!process.waitFor(10, TimeUnit.MILLISECONDS)) {
          peak = Math.max(peak, peakMegabytes(process));
        }
        long nanos = System.nanoTime() - start;
        return new Ended(
            process.exitValue(), Files.readString(output), Files.readString(errors), nanos, peak);
      } finally {
        Files.delete(output);
        Files.delete(errors);
      }
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException("Cannot run " + command.command(), e);
    }
  }

  /** A live process's peak resident memory, as Linux reports it; 0 elsewhere. */
  static long peakMegabytes(Process process) {
    try {
      return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
          .filter(line -> line.startsWith("VmHWM"))
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) >> 10)
          .sum();
    } catch (IOException _) {
      return 0;
    }
  }

  /** Itself, if its status was 0. */
  public Ended done() {
    if (status != 0) {
      throw new IllegalStateException("It ended with " + status + ":\n" + output + errors);
    }
    return this;
  }
}
