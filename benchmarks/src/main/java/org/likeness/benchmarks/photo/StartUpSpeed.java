package org.likeness.benchmarks.photo;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A whole {@code verify} call, beside a Java program that starts and reads the same two files. */
public final class StartUpSpeed {
  private StartUpSpeed() {}

  /** Takes the path of an installed {@code bin/likeness}, and two photos. */
  public static void main(String[] args) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes = System.getProperty("likeness.root", ".") + "/benchmarks/target/classes";
    List<Double> ms =
        Medians.of(
            15,
            List.of(
                () -> call(args[0], "verify", args[1], args[2]),
                () -> call(java, "-cp", classes, ReadPhotos.class.getName(), args[1], args[2])));
    System.out.printf(
        Locale.ROOT,
        "verify %.0f ms, reading alone %.0f ms: %.2f times as long%n",
        ms.get(0),
        ms.get(1),
        ms.get(0) / ms.get(1));
  }

  private static void call(String... command) {
    try {
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      if (process.waitFor() > 1) {
        throw new IllegalStateException(output);
      }
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
