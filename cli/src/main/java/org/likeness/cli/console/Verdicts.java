package org.likeness.cli.console;

import java.nio.file.Path;
import java.util.Locale;
import org.likeness.face.Box;
import org.likeness.face.FaceChoice;
import org.likeness.template.Comparison;

/** Comparisons and faces, for programs and for people. */
public final class Verdicts {
  private Verdicts() {}

  /** The fields that name the two sides, followed by those of the comparison. */
  public static Fields fields(Fields sides, Comparison comparison) {
    return sides
        .with("score", comparison.score())
        .with("fmr", comparison.fmr())
        .with("match", comparison.isMatch())
        .with("verdict", comparison.verdict().code());
  }

  /** The verdict, and under it the odds. */
  public static String text(Comparison comparison) {
    String verdict =
        switch (comparison.verdict()) {
          case SAME -> "Same person.";
          case UNSURE ->
              "Unsure: too unlike for a match, too alike to rule one out. Try another photo.";
          case DIFFERENT -> "Different people.";
        };
    return String.format(
        Locale.ROOT, "%s%nScore %.3f: %s.", verdict, comparison.score(), comparison.odds());
  }

  /** A face's size and place. */
  public static String text(Box box) {
    return String.format(
        Locale.ROOT, "%.0fx%.0f at %.0f, %.0f", box.width(), box.height(), box.x(), box.y());
  }

  /** What to tell a user whose photo had several faces, of which one was used; else nothing. */
  public static String chosen(Path photo, int found, FaceChoice choice) {
    String which =
        switch (choice) {
          case DOMINANT -> "the one that stands out";
          case LARGEST -> "the largest";
          case CENTER -> "the one nearest the middle";
        };
    return found > 1 ? photo + " has " + found + " faces: used " + which + "." : "";
  }
}
