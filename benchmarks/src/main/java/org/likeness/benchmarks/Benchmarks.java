package org.likeness.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.likeness.benchmarks.input.Checkout;
import org.likeness.benchmarks.launch.Fork;
import org.likeness.error.LikenessException;
import org.likeness.store.AtomicFile;

/** {@code tools/benchmark}: runs each section in a JVM of its own, and prints its tables. */
public final class Benchmarks {
  private static final Path PAGE = Checkout.ROOT.resolve("docs/speed.md");

  private Benchmarks() {}

  /** A section that fails does not stop the others, but makes the exit status 2. */
  public static void main(String[] args) {
    if (List.of(args).contains("--help")) {
      IO.println(Request.USAGE);
      return;
    }
    try {
      Request request = Request.parse(List.of(args));
      List<Section> failed = new ArrayList<>(request.sections());
      failed.removeIf(section -> run(section, request));
      if (!failed.isEmpty()) {
        System.err.println("These sections failed: " + failed);
        System.exit(2);
      }
    } catch (LikenessException e) {
      System.err.println(e.getMessage() + "\n" + Request.USAGE);
      System.exit(2);
    }
  }

  private static boolean run(Section section, Request request) {
    long start = System.nanoTime();
    List<String> options = new ArrayList<>(section.options());
    options.addAll(request.options());
    try {
      MarkedTables tables =
          new MarkedTables(section, Fork.output(options, Section.class, section.toString()));
      IO.println(tables + "\n");
      if (request.write()) {
        String page = tables.placedIn(Files.readString(PAGE));
        AtomicFile.write(PAGE, page.getBytes(StandardCharsets.UTF_8));
      }
      System.err.printf("%s took %.0f s.%n", section, (System.nanoTime() - start) / 1e9);
      return true;
    } catch (IOException | LikenessException e) {
      System.err.println(section + ": " + e.getMessage());
      return false;
    }
  }
}
