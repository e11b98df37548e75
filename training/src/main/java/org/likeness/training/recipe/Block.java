package org.likeness.training.recipe;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.likeness.align.Anchor;

/**
 * One descriptor at one scale, on one view of the face. It is written {@code
 * kind[-scale][@anchor][*zoom]}, as in {@code bsif-7@eyes*1.4}. Immutable.
 *
 * @param scale LBP's radius, LPQ's window or BSIF's size; 0 for CDLFD
 * @param zoom how much larger the face is than in the recipe's crop
 */
public record Block(Kind kind, int scale, Anchor anchor, double zoom) {
  /** The descriptors. */
  public enum Kind {
    CDLFD,
    LBP,
    LPQ,
    BSIF
  }

  private static final Pattern FORM =
      Pattern.compile(
          "(cdlfd|(?:lbp|lpq|bsif)(?:-(\\d{1,2}))?)(?:@(face|eyes|left-eye|right-eye|nose|mouth))?(?:\\*(0\\.[3-9]\\d*|[1-3](?:\\.\\d+)?))?");

  static final Rule RULE =
      new Rule(
          "cdlfd, lbp, lpq or bsif; perhaps with one scale, a place (face, eyes, left-eye, right-eye, nose, mouth) and a zoom, as in bsif-7@eyes*1.4",
          FORM.asMatchPredicate());

  /** The blocks that one item stands for: without a scale, one for each of the recipe's. */
  static List<Block> expand(String item, Recipe recipe) {
    Matcher form = FORM.matcher(item);
    if (!form.matches()) {
      throw new IllegalArgumentException(item);
    }
    Kind kind = Kind.valueOf(form.group(1).replaceAll("-.*", "").toUpperCase(Locale.ROOT));
    Anchor anchor =
        Anchor.valueOf(
            Objects.requireNonNullElse(form.group(3), "face")
                .toUpperCase(Locale.ROOT)
                .replace('-', '_'));
    double zoom = Double.parseDouble(Objects.requireNonNullElse(form.group(4), "1"));
    if (kind == Kind.CDLFD) {
      return List.of(new Block(kind, 0, anchor, zoom));
    }
    Parameter scales =
        kind == Kind.LBP
            ? Parameter.LBP_RADII
            : kind == Kind.LPQ ? Parameter.LPQ_WINDOWS : Parameter.BSIF_SIZES;
    return Rule.items(form.group(2) == null ? recipe.text(scales) : scales.check(form.group(2)))
        .stream()
        .map(scale -> new Block(kind, Integer.parseInt(scale), anchor, zoom))
        .toList();
  }

  /** The block as a recipe writes it. */
  public String name() {
    String name =
        kind
            + (scale == 0 ? "" : "-" + scale)
            + (anchor == Anchor.FACE ? "" : "@" + anchor)
            + (zoom == 1 ? "" : "*" + Rule.plain(zoom));
    return name.toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
