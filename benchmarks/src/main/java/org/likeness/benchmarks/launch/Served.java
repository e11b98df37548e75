package org.likeness.benchmarks.launch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.UUID;

/** {@code likeness serve} in a process of its own, on a free loopback port, with a 1 GB heap. */
public record Served(Process process, int port, String key) implements AutoCloseable {
  /** Starts it, and waits until it listens. */
  public static Served start(Launcher launcher, Path gallery) throws IOException {
    String key = UUID.randomUUID().toString();
    ProcessBuilder command =
        launcher
            .commandWithModel("serve", "--port=0", "--gallery=" + gallery)
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    command.environment().put("LIKENESS_API_KEY", key);
    command.environment().merge("JAVA_OPTS", " -Xmx1g -XX:+ExitOnOutOfMemoryError", String::concat);
    Process process = command.start();
    String address = Objects.requireNonNull(process.inputReader().readLine(), "It did not start.");
    return new Served(process, Integer.parseInt(address.replaceAll(".*:|/", "")), key);
  }

  /** The process's peak resident memory so far. */
  public long peakMegabytes() {
    return Ended.peakMegabytes(process);
  }

  /** Sends SIGTERM, and waits. */
  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
