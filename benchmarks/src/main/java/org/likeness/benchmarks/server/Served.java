package org.likeness.benchmarks.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/** {@code ./likeness serve} in a process of its own, on a free loopback port, with a 1 GB heap. */
record Served(Process process, int port, String key) implements AutoCloseable {
  static final Path ROOT = Path.of(System.getProperty("likeness.root", ".")).toAbsolutePath();

  static Served start(Path gallery) throws IOException {
    String key = UUID.randomUUID().toString();
    ProcessBuilder command =
        new ProcessBuilder(
                ROOT.resolve("likeness").toString(), "serve", "--port=0", "--gallery=" + gallery)
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    command
        .environment()
        .putAll(
            Map.of(
                "LIKENESS_API_KEY", key,
                "LIKENESS_CACHE", "off",
                "JAVA_OPTS", "-Xmx1g -XX:+ExitOnOutOfMemoryError"));
    Process process = command.start();
    String address = Objects.requireNonNull(process.inputReader().readLine(), "It did not start.");
    return new Served(process, Integer.parseInt(address.replaceAll(".*:|/", "")), key);
  }

  /** The process's peak resident memory, as Linux reports it. */
  String peakMemory() throws IOException {
    Path status = Path.of("/proc", String.valueOf(process.pid()), "status");
    return Files.exists(status)
        ? Files.readString(status).replaceFirst("(?s).*VmHWM:\\s*(\\d+ kB).*", "$1")
        : "unknown";
  }

  /** Sends SIGTERM, and waits. */
  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
