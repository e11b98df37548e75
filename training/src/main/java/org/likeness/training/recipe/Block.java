package org.likeness.training.recipe;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.likeness.align.Anchor;
import org.likeness.align.Crop;
import org.likeness.descriptor.PixelDifferences;
import org.likeness.image.Grid;
import org.likeness.image.Point;

/**
 * One descriptor at one scale, on one view of the face. It is written {@code kind[-scale][@place]},
 * as in {@code bsif-7@eye}. Immutable.
 *
 * @param scale LBP's radius, LPQ's window or BSIF's size; 0 for CDLFD
 * @param place null for the recipe's own crop of the whole face
 */
public record Block(Kind kind, int scale, @Nullable Place place) {
  /** The descriptors. */
  public enum Kind {
    CDLFD,
    LBP,
    LPQ,
    BSIF
  }

  private static final List<String> PLACES =
      Arrays.stream(Place.values()).map(place -> place.name().toLowerCase(Locale.ROOT)).toList();
  private static final Pattern FORM =
      Pattern.compile(
          "(cdlfd|(?:lbp|lpq|bsif)(?:-(\\d{1,2}))?)(?:@(" + String.join("|", PLACES) + "))?");

  /** Most descriptors reach this far, and so share their crops. */
  private static final int MARGIN = 3;

  static final Rule RULE =
      new Rule(
          "cdlfd, lbp, lpq or bsif, perhaps with one scale and a place ("
              + String.join(", ", PLACES)
              + "), as in bsif-7@eye",
          FORM.asMatchPredicate());

  /** The blocks that one item stands for: without a scale, one for each of the recipe's. */
  static List<Block> expand(String item, Recipe recipe) {
    Matcher form = FORM.matcher(item.toLowerCase(Locale.ROOT));
    if (!form.matches()) {
      throw new IllegalArgumentException(item);
    }
    Kind kind = Kind.valueOf(form.group(1).replaceAll("-.*", "").toUpperCase(Locale.ROOT));
    Place place =
        form.group(3) == null ? null : Place.valueOf(form.group(3).toUpperCase(Locale.ROOT));
    if (kind == Kind.CDLFD) {
      return List.of(new Block(kind, 0, place));
    }
    Parameter scales =
        kind == Kind.LBP
            ? Parameter.LBP_RADII
            : kind == Kind.LPQ ? Parameter.LPQ_WINDOWS : Parameter.BSIF_SIZES;
    return Rule.items(form.group(2) == null ? recipe.text(scales) : scales.check(form.group(2)))
        .stream()
        .map(scale -> new Block(kind, Integer.parseInt(scale), place))
        .toList();
  }

  /** The block as a recipe writes it. */
  public String name() {
    return (kind + (scale == 0 ? "" : "-" + scale) + (place == null ? "" : "@" + place))
        .toLowerCase(Locale.ROOT);
  }

  /** The part of the face that it describes. */
  public Crop crop(Recipe recipe) {
    if (place != null) {
      return place.crop(
          Math.max(MARGIN, kind == Kind.CDLFD ? differences(recipe).margin() : scale / 2));
    }
    double eyeDistance = recipe.real(Parameter.EYE_DISTANCE) * recipe.width();
    Point center =
        new Point(0, (0.5 - recipe.real(Parameter.EYE_ROW)) * recipe.height() / eyeDistance);
    return new Crop(recipe.width(), recipe.height(), eyeDistance, center, Anchor.FACE);
  }

  /** The regions of a binary descriptor. */
  public Grid regions(Recipe recipe) {
    return place == null ? recipe.grid(Parameter.REGIONS) : new Grid(1, 1);
  }

  /** CDLFD's cells, or a region's patches. */
  public Grid cells(Recipe recipe) {
    boolean cdlfd = kind == Kind.CDLFD;
    return place == null
        ? recipe.grid(cdlfd ? Parameter.CELLS : Parameter.PATCHES)
        : place.grid(recipe.integer(cdlfd ? Parameter.PLACE_CELL : Parameter.PLACE_PATCH));
  }

  /** How CDLFD's difference matrices are formed. */
  public PixelDifferences differences(Recipe recipe) {
    return new PixelDifferences(
        recipe.integer(Parameter.RADIUS),
        recipe.integer(Parameter.NEIGHBOURS),
        recipe.is(Parameter.DIFFERENCE, "own-center"),
        recipe.flag(Parameter.SIGNED_ROOT),
        place != null
            ? PixelDifferences.Padding.NONE
            : PixelDifferences.Padding.valueOf(
                recipe.text(Parameter.PADDING).toUpperCase(Locale.ROOT)));
  }
}
