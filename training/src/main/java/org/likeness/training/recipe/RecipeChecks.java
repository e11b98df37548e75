package org.likeness.training.recipe;

import org.likeness.align.Crop;
import org.likeness.error.LikenessException;
import org.likeness.image.Grid;

/** The checks that span several parameters. */
final class RecipeChecks {
  /** Ten times the longest vector of either paper. */
  private static final long MOST_FEATURES = 4_000_000;

  private RecipeChecks() {}

  static void check(Recipe recipe) {
    require(
        recipe.real(Parameter.INNER_SIGMA) < recipe.real(Parameter.OUTER_SIGMA),
        recipe,
        Parameter.INNER_SIGMA,
        "must be below tan-triggs.outer");
    require(
        !recipe.flag(Parameter.WCCN)
            || recipe.is(Parameter.SUBSPACE, "eda")
            || recipe.is(Parameter.SUBSPACE, "lda"),
        recipe,
        Parameter.WCCN,
        "needs subspace=eda or lda; set wccn=false");
    require(
        !recipe.is(Parameter.FUSION, "joint")
            || recipe.is(Parameter.SUBSPACE, "eda")
            || recipe.is(Parameter.SUBSPACE, "lda"),
        recipe,
        Parameter.FUSION,
        "needs subspace=eda or lda");
    for (Block block : recipe.blocks()) {
      long features =
          block.kind() == Block.Kind.CDLFD
              ? checkCells(recipe, block)
              : checkHistograms(recipe, block);
      require(
          features <= MOST_FEATURES,
          recipe,
          Parameter.DESCRIPTORS,
          "would give "
              + features
              + " features a face, past the limit of "
              + MOST_FEATURES
              + "; use fewer cells, patches, words or bits");
    }
  }

  private static long checkCells(Recipe recipe, Block block) {
    Grid cells = block.cells(recipe);
    require(
        block.place() != null
            || (cells.rows() <= recipe.height() && cells.columns() <= recipe.width()),
        recipe,
        Parameter.CELLS,
        "leaves a cell of size=" + recipe.text(Parameter.SIZE) + " without a pixel");
    boolean ownCenter = recipe.is(Parameter.DIFFERENCE, "own-center");
    require(
        ownCenter || !recipe.flag(Parameter.SIGNED_ROOT),
        recipe,
        Parameter.SIGNED_ROOT,
        "needs difference=own-center; set signed-root=false");
    int rows = block.differences(recipe).rows();
    atMost(recipe, Parameter.FILTERS, rows, "the rows that this radius gives");
    atMost(
        recipe,
        Parameter.SAMPLINGS,
        recipe.integer(Parameter.NEIGHBOURS),
        "the number of neighbours");
    atMost(recipe, Parameter.NEAREST, recipe.integer(Parameter.WORDS), "the number of words");
    atMost(
        recipe,
        Parameter.NEAREST,
        recipe.reals(Parameter.RANK_WEIGHTS).size(),
        "the number of rank-weights");
    require(
        recipe.reals(Parameter.RANK_WEIGHTS).getFirst() > 0,
        recipe,
        Parameter.RANK_WEIGHTS,
        "must start above 0");
    boolean vlad = recipe.is(Parameter.ENCODING, "vlad");
    require(
        vlad || !recipe.flag(Parameter.INTRA_NORM),
        recipe,
        Parameter.INTRA_NORM,
        "needs encoding=vlad");
    return (long) cells.size()
        * recipe.integer(Parameter.WORDS)
        * (vlad ? recipe.integer(Parameter.FILTERS) * recipe.integer(Parameter.SAMPLINGS) : 1);
  }

  private static long checkHistograms(Recipe recipe, Block block) {
    Crop crop = block.crop(recipe);
    require(
        block.scale() <= Math.min(crop.width(), crop.height()),
        recipe,
        Parameter.SIZE,
        "is too small for " + block.name());
    int lost = block.kind() == Block.Kind.LPQ ? block.scale() - 1 : 0;
    Grid regions = block.regions(recipe);
    Grid patches = block.cells(recipe);
    require(
        regions.rows() * patches.rows() <= crop.height() - lost
            && regions.columns() * patches.columns() <= crop.width() - lost,
        recipe,
        Parameter.PATCHES,
        "in regions="
            + recipe.text(Parameter.REGIONS)
            + " of size="
            + recipe.text(Parameter.SIZE)
            + " leaves a patch of "
            + block.name()
            + " without a pixel");
    if (block.kind() == Block.Kind.BSIF) {
      atMost(
          recipe,
          Parameter.BSIF_BITS,
          block.scale() * block.scale() - 1,
          "the filters that " + block.name() + " can have");
    }
    int labels = block.kind() == Block.Kind.BSIF ? 1 << recipe.integer(Parameter.BSIF_BITS) : 256;
    return (long) regions.size() * patches.size() * labels;
  }

  private static void atMost(Recipe recipe, Parameter parameter, int most, String why) {
    require(
        recipe.integer(parameter) <= most,
        recipe,
        parameter,
        "must be at most " + most + ", " + why);
  }

  private static void require(boolean holds, Recipe recipe, Parameter parameter, String complaint) {
    if (!holds) {
      throw new LikenessException(
          parameter.key() + "=" + recipe.text(parameter) + " " + complaint + ".");
    }
  }
}
