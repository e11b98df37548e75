package org.likeness.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Assumptions;

/** Things outside the checkout that a test needs. A test without them is skipped, and named. */
public final class Prerequisites {
  private Prerequisites() {}

  /** The root of the checkout. */
  public static Path root() {
    return Path.of(System.getProperty("likeness.root", ".")).toAbsolutePath().normalize();
  }

  /** A file or folder under {@code ../shared}, such as {@code data/orl}. */
  public static Path shared(String name) {
    Path path = root().resolveSibling("shared").resolve(name);
    require(Files.exists(path), "../shared/" + name);
    return path;
  }

  /** Skips the calling test unless {@code present}, and adds it to the list that ./build prints. */
  public static void require(boolean present, String what) {
    if (present) {
      return;
    }
    String test =
        StackWalker.getInstance()
            .walk(
                frames ->
                    frames
                        .map(StackWalker.StackFrame::getClassName)
                        .filter(name -> name.endsWith("Test"))
                        .findFirst())
            .orElse("a test");
    try {
      Files.writeString(
          Files.createDirectories(root().resolve("target")).resolve("skipped.txt"),
          test + " needs " + what + "\n",
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Assumptions.abort("needs " + what);
  }
}
