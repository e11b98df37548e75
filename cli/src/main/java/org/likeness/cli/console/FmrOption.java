package org.likeness.cli.console;

import org.jspecify.annotations.Nullable;
import org.likeness.error.LikenessException;
import picocli.CommandLine.Option;

/** {@code --fmr}: the accepted chance of matching a stranger. */
public final class FmrOption {
  @Option(
      names = "--fmr",
      order = 40,
      paramLabel = "RATE",
      description =
          "The accepted chance of matching a stranger. Default: 0.001 a pair, or 0.01 a face"
              + " against a whole gallery.")
  private @Nullable String rate;

  /** The rate that was given, as 0.001 or as 0.1%, or else the command's default. */
  public double or(double fallback) {
    if (rate == null) {
      return fallback;
    }
    try {
      double value = Double.parseDouble(rate.replace(',', '.').replaceFirst("\\s*%$", "e-2"));
      if (value > 0 && value < 1) {
        return value;
      }
      throw refusal();
    } catch (NumberFormatException _) {
      throw refusal();
    }
  }

  private LikenessException refusal() {
    return new LikenessException(
        "--fmr must be above 0 and below 1, as in 0.001, not " + rate + ".");
  }
}
