package org.likeness.training;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.likeness.align.View;
import org.likeness.descriptor.BinaryDescriptor;
import org.likeness.descriptor.Bsif;
import org.likeness.descriptor.DiscriminantFilters;
import org.likeness.descriptor.Lbp;
import org.likeness.descriptor.Lpq;
import org.likeness.descriptor.PixelDifferences;
import org.likeness.encoding.Aggregation;
import org.likeness.encoding.CellSignatures;
import org.likeness.encoding.Codebook;
import org.likeness.encoding.Features;
import org.likeness.encoding.RegionHistograms;
import org.likeness.image.Grid;
import org.likeness.image.Plane;
import org.likeness.image.TanTriggs;
import org.likeness.training.descriptor.CellCodebooks;
import org.likeness.training.descriptor.FisherFilters;
import org.likeness.training.descriptor.IndependentFilters;
import org.likeness.training.descriptor.MatFilters;
import org.likeness.training.recipe.Block;
import org.likeness.training.recipe.Parameter;
import org.likeness.training.recipe.Recipe;
import org.likeness.training.subspace.Classes;
import org.likeness.work.Parallel;
import org.likeness.work.Progress;

/** Learns the descriptor and encoding of a recipe's blocks from some people. Not thread-safe. */
final class FeatureLearning {
  /** Faces that filters and codebooks learn from, at most. They have few weights. */
  private static final int MOST_FACES = 4000;

  private final Recipe recipe;
  private final People people;
  private final Object peopleKey;
  private final Memo memo;
  private final Progress progress;
  private final long seed;
  private final Map<View, List<Plane>> lastCrops = new HashMap<>();

  FeatureLearning(Recipe recipe, People all, Object peopleKey, Memo memo, Progress progress) {
    this.recipe = recipe;
    this.peopleKey = peopleKey;
    this.memo = memo;
    this.progress = progress;
    seed = recipe.integer(Parameter.SEED);
    people = sample(all);
  }

  private static People sample(People all) {
    if (all.faces().size() <= MOST_FACES) {
      return all;
    }
    People capped = all.capped(Math.max(8, MOST_FACES / all.size()));
    int[] counts = capped.groups().stream().mapToInt(List::size).toArray();
    Arrays.parallelPrefix(counts, Integer::sum);
    return capped.where(i -> counts[i] <= MOST_FACES);
  }

  /** What a block sees of a face. */
  View view(Block block) {
    TanTriggs lighting =
        new TanTriggs(
            recipe.real(Parameter.GAMMA),
            recipe.real(Parameter.INNER_SIGMA),
            recipe.real(Parameter.OUTER_SIGMA),
            recipe.real(Parameter.ALPHA),
            recipe.real(Parameter.TAU));
    return new View(
        block.crop(recipe),
        recipe.flag(Parameter.TAN_TRIGGS) ? lighting : null,
        !recipe.flag(Parameter.MIRROR)
            ? View.Sides.PLAIN
            : recipe.flag(Parameter.FRONTAL) ? View.Sides.FRONTAL : View.Sides.MIRRORED);
  }

  /** A block's features. With a memo, equal settings give equal results, so they can be keys. */
  Features learn(Block block) {
    View view = view(block);
    int scale = block.scale();
    return switch (block.kind()) {
      case CDLFD -> signatures(block, view);
      case BSIF -> histograms(block, bsif(view, scale, block.place() == null));
      case LBP -> {
        int points = recipe.integer(Parameter.LBP_POINTS);
        yield histograms(block, memo.get(List.of(block, points), () -> new Lbp(points, scale)));
      }
      case LPQ -> {
        double frequency = recipe.real(Parameter.LPQ_FREQUENCY) / scale;
        double correlation = recipe.real(Parameter.LPQ_CORRELATION);
        yield histograms(
            block,
            memo.get(
                List.of(block, frequency, correlation),
                () -> Lpq.of(scale, frequency, correlation)));
      }
    };
  }

  private Features histograms(Block block, BinaryDescriptor descriptor) {
    return new RegionHistograms(
        descriptor,
        block.regions(recipe),
        block.cells(recipe),
        recipe.flag(Parameter.ROOT_HISTOGRAMS));
  }

  private Bsif bsif(View view, int size, boolean wrap) {
    int bits = recipe.integer(Parameter.BSIF_BITS);
    int patches = recipe.integer(Parameter.BSIF_PATCHES);
    String published = recipe.text(Parameter.BSIF_FILTERS);
    return memo.get(
        List.of(peopleKey, view, size, bits, patches, published),
        () -> {
          Bsif bsif =
              published.isEmpty()
                  ? IndependentFilters.learn(crops(view), size, bits, patches, seed + size)
                  : MatFilters.read(Path.of(published), size, bits);
          return wrap ? bsif : bsif.withoutBorder();
        });
  }

  private Features signatures(Block block, View view) {
    Grid cells = block.cells(recipe);
    PixelDifferences form = block.differences(recipe);
    FisherFilters fisher =
        new FisherFilters(
            recipe.integer(Parameter.FILTERS),
            recipe.integer(Parameter.SAMPLINGS),
            recipe.integer(Parameter.ALTERNATIONS),
            recipe.real(Parameter.RIDGE),
            recipe.integer(Parameter.FILTER_SAMPLES));
    CellCodebooks kmeans =
        new CellCodebooks(
            recipe.integer(Parameter.WORDS),
            recipe.integer(Parameter.KMEANS_SAMPLES),
            recipe.integer(Parameter.KMEANS_ITERATIONS),
            recipe.flag(Parameter.UNIT_VECTORS));
    Classes classes = people.classes();
    List<?> key = List.of(peopleKey, view, cells, form, fisher);
    List<DiscriminantFilters> filters =
        memo.get(
            key,
            () ->
                eachCell(
                    "filters",
                    view,
                    form,
                    cells,
                    (images, cell, c) ->
                        fisher.learn(images, classes, form, cell, 1000 * seed + c)));
    List<Codebook> codebooks =
        memo.get(
            List.of(key, kmeans),
            () ->
                eachCell(
                    "codebooks",
                    view,
                    form,
                    cells,
                    (images, cell, c) ->
                        kmeans.learn(images, form, cell, filters.get(c), 1000 * seed + c)));
    return new CellSignatures(
        form,
        cells,
        filters,
        kmeans.unitVectors(),
        codebooks,
        new Aggregation(
            recipe.is(Parameter.ENCODING, "vlad"),
            recipe.reals(Parameter.RANK_WEIGHTS).subList(0, recipe.integer(Parameter.NEAREST)),
            recipe.flag(Parameter.INTRA_NORM),
            recipe.real(Parameter.POWER)));
  }

  private interface CellWork<T> {
    T learn(List<Plane> images, Grid.Cell cell, int index);
  }

  private <T> List<T> eachCell(
      String what, View view, PixelDifferences form, Grid cells, CellWork<T> work) {
    List<Plane> images = crops(view);
    Runnable tick = progress.start("Learning " + what, cells.size());
    return Parallel.map(
        cells.size(),
        c -> {
          T result = work.learn(images, form.cell(cells, c, images.getFirst()), c);
          tick.run();
          return result;
        });
  }

  private List<Plane> crops(View view) {
    lastCrops.keySet().retainAll(Set.of(view));
    return lastCrops.computeIfAbsent(view, same -> Parallel.map(people.images(), same::plain));
  }
}
