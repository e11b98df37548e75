package org.likeness.benchmarks.input;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.likeness.FaceModel;

/** Where the benchmarks read and write, and which model they measure. Thread-safe. */
public final class Checkout {
  /** The project's folder, which {@code tools/run} names. */
  public static final Path ROOT = Path.of(System.getProperty("likeness.root", "")).toAbsolutePath();

  /** The public sets. */
  public static final Path DATA = ROOT.resolveSibling("shared/data");

  /** The peers' networks. */
  public static final Path NETWORKS = ROOT.resolveSibling("shared/models");

  /** The file that {@code -Dmodel} names, to measure in place of the embedded model. */
  public static final Optional<Path> MODEL =
      Optional.ofNullable(System.getProperty("model")).map(Path::of);

  private Checkout() {}

  /** The model to measure. */
  public static FaceModel model() {
    return MODEL.map(FaceModel::read).orElseGet(FaceModel::embedded);
  }

  /** A new folder, deleted on exit. It is under target/, since the system's may be in memory. */
  public static Path scratch() throws IOException {
    Path folder =
        Files.createTempDirectory(Files.createDirectories(ROOT.resolve("target")), "benchmark");
    Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(folder)));
    return folder;
  }

  private static void delete(Path folder) {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.toList().reversed()) {
        Files.deleteIfExists(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
