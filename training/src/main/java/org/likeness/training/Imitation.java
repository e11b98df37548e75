package org.likeness.training;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.likeness.face.FaceImage;
import org.likeness.training.augment.BlendedFaces;
import org.likeness.training.augment.WorseCopy;
import org.likeness.training.linalg.Matrix;
import org.likeness.training.linalg.Regression;
import org.likeness.training.recipe.Parameter;
import org.likeness.training.recipe.Recipe;
import org.likeness.training.subspace.PrincipalAxes;
import org.likeness.work.Parallel;
import org.likeness.work.Progress;

/**
 * Ridge regression from all blocks' principal coordinates onto a teacher's vectors. The real faces
 * and any number of blended ones are streamed into XᵀX and XᵀY, so memory does not grow with them.
 * Not thread-safe.
 */
final class Imitation {
  private static final int BATCH = 2048;

  /** What a blend counts for, beside a real face. */
  private static final double BLEND_WEIGHT = 0.6;

  private final Recipe recipe;
  private final FittingSet set;
  private final Teacher teacher;
  private final Progress progress;

  Imitation(Recipe recipe, FittingSet set, Teacher teacher, Progress progress) {
    this.recipe = recipe;
    this.set = set;
    this.teacher = teacher;
    this.progress = progress;
  }

  /** For each region of each block, the map from its coordinates to its share of the teacher's. */
  List<Matrix> maps(List<DescribedBlock> blocks) {
    List<Region> regions = blocks.stream().flatMap(block -> block.regions().stream()).toList();
    Matrix labels = teacher.remembered(set.originals());
    PrincipalAxes targets = PrincipalAxes.of(labels, recipe.integer(Parameter.JOINT_DIMENSIONS), 1);
    Matrix real = Matrix.join(regions.stream().map(Region::coordinates).toList());
    Regression regression = new Regression(real.columns(), targets.axes().rows());
    double[] weights = new double[real.rows()];
    for (int[] rows : set.classes().members()) {
      Arrays.stream(rows)
          .forEach(
              row ->
                  weights[row] =
                      Math.sqrt(Math.min(1, recipe.real(Parameter.LDA_CAP) / rows.length)));
    }
    regression.add(
        real.scaleRows(r -> weights[r]), targets.coordinates(labels).scaleRows(r -> weights[r]));
    addBlends(blocks, targets, regression);

    // Each region's ridge is in units of its own mean variance, so that none is favoured.
    Matrix solution =
        regression.solve(
            regions.stream()
                .flatMapToDouble(
                    region -> {
                      double[] variances = region.axes().variances();
                      double ridge =
                          recipe.real(Parameter.TEACHER_RIDGE)
                              * Math.max(Arrays.stream(variances).average().orElseThrow(), 1e-12);
                      return Arrays.stream(variances).map(_ -> ridge);
                    })
                .toArray());
    List<Matrix> maps = new ArrayList<>();
    int from = 0;
    for (Region region : regions) {
      maps.add(solution.columns(from, region.coordinates().columns()));
      from += region.coordinates().columns();
    }
    return maps;
  }

  private void addBlends(
      List<DescribedBlock> blocks, PrincipalAxes targets, Regression regression) {
    int count = Math.min(recipe.integer(Parameter.TEACHER_BLENDS), 20 * set.originals().size());
    if (count == 0) {
      return;
    }
    BlendedFaces supply =
        new BlendedFaces(
            set.classes().members().stream()
                .flatMap(
                    rows -> Arrays.stream(rows).mapToObj(set.originals()::get).distinct().limit(6))
                .toList());
    SplittableRandom random = new SplittableRandom(recipe.integer(Parameter.SEED));
    for (int done = 0; done < count; done += BATCH) {
      progress.report("Imitating the teacher", done, count);
      List<SplittableRandom> seeds =
          Stream.generate(random::split).limit(Math.min(BATCH, count - done)).toList();
      List<FaceImage> blends = Parallel.map(seeds, supply::next);
      List<FaceImage> seen =
          Parallel.map(
              blends.size(),
              i ->
                  seeds.get(i).nextDouble() < recipe.real(Parameter.WORSE_COPIES)
                      ? WorseCopy.of(blends.get(i), seeds.get(i))
                      : blends.get(i).compact());
      Matrix x =
          Matrix.join(blocks.stream().flatMap(block -> block.coordinates(seen).stream()).toList());
      Matrix y = targets.coordinates(teacher.label(blends).subtract(targets.mean()));
      regression.add(
          x.scaleRows(_ -> Math.sqrt(BLEND_WEIGHT)), y.scaleRows(_ -> Math.sqrt(BLEND_WEIGHT)));
    }
    progress.report("Imitating the teacher", count, count);
  }
}
