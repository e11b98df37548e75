package org.likeness.training;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.likeness.align.View;
import org.likeness.descriptor.Bsif;
import org.likeness.encoding.Features;
import org.likeness.encoding.RegionHistograms;
import org.likeness.image.Grid;
import org.likeness.training.descriptor.TaughtFilters;
import org.likeness.training.recipe.Block;
import org.likeness.training.recipe.Parameter;
import org.likeness.training.recipe.Recipe;
import org.likeness.work.Parallel;

/** Fits a block's BSIF filters to a teacher, on random batches of the faces. Not thread-safe. */
final class FilterTeaching {
  /** The cost of a round grows with the square of this. */
  private static final int BATCH = 1500;

  private final Recipe recipe;
  private final FittingSet set;
  private final Teacher teacher;

  FilterTeaching(Recipe recipe, FittingSet set, Teacher teacher) {
    this.recipe = recipe;
    this.set = set;
    this.teacher = teacher;
  }

  /** These features with taught filters, if they are root histograms of BSIF at a place. */
  Features improve(Block block, View view, Features features) {
    int rounds = recipe.integer(Parameter.TEACHER_ROUNDS);
    if (rounds == 0
        || block.place() == null
        || !(features
                instanceof RegionHistograms(Bsif start, Grid regions, Grid cells, boolean root)
            && root)) {
      return features;
    }
    SplittableRandom random = new SplittableRandom(recipe.integer(Parameter.SEED));
    Bsif taught = new TaughtFilters(cells, rounds).learn(start, () -> batch(view, random), random);
    return new RegionHistograms(taught, regions, cells, true);
  }

  /** Faces of whom no person has more than their share. */
  private TaughtFilters.Batch batch(View view, RandomGenerator random) {
    List<Integer> rows = new ArrayList<>();
    for (int[] person : set.classes().members()) {
      List<Integer> own = new ArrayList<>(Arrays.stream(person).boxed().toList());
      Collections.shuffle(own, random);
      rows.addAll(own.subList(0, Math.min(own.size(), recipe.integer(Parameter.LDA_CAP))));
    }
    Collections.shuffle(rows, random);
    List<Integer> drawn = rows.subList(0, Math.min(rows.size(), BATCH));
    return new TaughtFilters.Batch(
        Parallel.map(drawn, (Integer row) -> view.of(set.images().get(row))),
        teacher.remembered(drawn.stream().map(set.originals()::get).toList()));
  }
}
