package org.likeness.testing;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;

/** The values that tools/reference-values.py took from SciPy and scikit-image. */
public final class References {
  private References() {}

  /** The matrix of this name, from the tested module's resources. */
  public static double[][] matrix(String name) {
    try (InputStream in = References.class.getResourceAsStream("/reference/" + name + ".txt")) {
      return new String(Objects.requireNonNull(in, name).readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .map(
              line -> Arrays.stream(line.split(" ", -1)).mapToDouble(Double::parseDouble).toArray())
          .toArray(double[][]::new);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
