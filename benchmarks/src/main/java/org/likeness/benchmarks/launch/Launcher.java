package org.likeness.benchmarks.launch;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.likeness.benchmarks.input.Checkout;

/**
 * The command line as it is installed, with its start-up caches: the one in the folder that {@code
 * -Dinstalled} names, or else the checkout's. Immutable.
 */
public record Launcher(Path home) {
  /** Builds what is missing, so that no timed call does. */
  public static Launcher ready() throws IOException {
    String installed = System.getProperty("installed");
    if (installed == null && System.getenv().getOrDefault("NO_BUILD", "").isEmpty()) {
      ProcessBuilder build =
          new ProcessBuilder(Checkout.ROOT.resolve("likeness").toString(), "--version");
      build.environment().put("LIKENESS_CACHE", "off");
      Ended.running(build).done();
    }
    Launcher launcher =
        new Launcher(installed == null ? Checkout.ROOT.resolve("target/app") : Path.of(installed));
    launcher.makeCache("brief", "verify");
    launcher.makeCache("full", "cluster");
    return launcher;
  }

  private void makeCache(String mode, String command) throws IOException {
    try (DirectoryStream<Path> caches =
        Files.newDirectoryStream(home.resolve("lib"), "startup-" + mode + "-*.aot")) {
      if (!caches.iterator().hasNext()) {
        ProcessBuilder make = command(command);
        make.environment().put("LIKENESS_CACHE", "make");
        Ended.running(make).done();
      }
    }
  }

  /** Runs a command that takes a model, and asks for JSON. */
  public Ended withModel(Object... arguments) {
    ProcessBuilder command = commandWithModel(arguments);
    command.command().add("--json");
    return Ended.running(command);
  }

  /** A command with these arguments. */
  public ProcessBuilder command(Object... arguments) {
    ProcessBuilder command = new ProcessBuilder(home.resolve("bin/likeness").toString());
    Stream.of(arguments).map(Object::toString).forEach(command.command()::add);
    return command;
  }

  /** As {@link #command}, naming the model that is measured. */
  public ProcessBuilder commandWithModel(Object... arguments) {
    ProcessBuilder command = command(arguments);
    Checkout.MODEL.ifPresent(model -> command.command().add("--model=" + model));
    return command;
  }
}
