package org.likeness.training;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.pipeline.Branch;
import org.likeness.pipeline.Pipeline;
import org.likeness.subspace.Part;
import org.likeness.subspace.Projection;
import org.likeness.training.linalg.Matrix;
import org.likeness.training.recipe.Parameter;
import org.likeness.training.recipe.Recipe;
import org.likeness.training.subspace.Discriminant;
import org.likeness.training.subspace.Scatter;
import org.likeness.work.Parallel;
import org.likeness.work.Progress;

/**
 * The default recipe's way to one short vector. Each block is projected, by its own discriminant or
 * to imitate a teacher; the results are joined; and a last layer takes from them what tells people
 * apart, and what varies within a person, to count against a match. Not thread-safe.
 */
final class JointFit {
  private final Recipe recipe;
  private final FittingSet set;
  private final Progress progress;

  JointFit(Recipe recipe, FittingSet set, Progress progress) {
    this.recipe = recipe;
    this.set = set;
    this.progress = progress;
  }

  Pipeline pipeline(
      List<DescribedBlock> blocks, Discriminant discriminant, @Nullable Teacher teacher) {
    List<Region> regions = blocks.stream().flatMap(block -> block.regions().stream()).toList();
    Iterator<Matrix> maps =
        (teacher == null
                ? Parallel.map(
                    regions, region -> discriminant.learn(region.coordinates(), set.classes()))
                : new Imitation(recipe, set, teacher, progress).maps(blocks))
            .iterator();
    List<Branch> branches = new ArrayList<>();
    List<Matrix> outputs = new ArrayList<>();
    for (DescribedBlock block : blocks) {
      List<Part> parts = new ArrayList<>();
      for (Region region : block.regions()) {
        Matrix map = maps.next();
        Matrix output = region.coordinates().timesTransposed(map);
        // A teacher's shares must keep their lengths, since they are summed.
        outputs.add(teacher == null ? output.unitRows() : output);
        parts.add(
            new Part(
                region.offset(),
                region.length(),
                region.axes().thenSparse(map),
                teacher == null,
                1));
      }
      branches.add(new Branch(block.block().name(), block.view(), block.features(), parts));
    }
    Matrix joined = Matrix.join(outputs);
    return new Pipeline(
        branches,
        List.of(
            lastLayer(
                joined, teacher == null ? discriminate(joined) : sum(joined, regions.size()))));
  }

  private Matrix discriminate(Matrix joined) {
    return new Discriminant.Linear(
            recipe.integer(Parameter.JOINT_DIMENSIONS),
            recipe.real(Parameter.JOINT_SHRINKAGE),
            recipe.integer(Parameter.LDA_CAP),
            recipe.real(Parameter.LDA_DAMPING))
        .learn(joined, set.classes());
  }

  /** The sum of the shares, with the directions that vary within a person scaled down. */
  private Matrix sum(Matrix joined, int shares) {
    int length = joined.columns() / shares;
    Matrix sum = Matrix.join(Collections.nCopies(shares, Matrix.identity(length)));
    return Discriminant.whitenedWithin(
        sum, joined, set.classes(), recipe.real(Parameter.JOINT_SHRINKAGE));
  }

  private List<Part> lastLayer(Matrix joined, Matrix identity) {
    float[] mean = joined.mean();
    Part positive = new Part(0, mean.length, Projection.of(identity.values(), mean), 1);
    if (recipe.real(Parameter.NUISANCE) == 0) {
      return List.of(positive);
    }
    Matrix nuisance =
        Scatter.of(joined, set.classes(), recipe.integer(Parameter.LDA_CAP))
            .within()
            .eigen()
            .vectors()
            .top(recipe.integer(Parameter.NUISANCE_DIMENSIONS));
    return List.of(
        positive,
        new Part(
            0,
            mean.length,
            Projection.of(nuisance.values(), mean),
            -recipe.real(Parameter.NUISANCE)));
  }
}
