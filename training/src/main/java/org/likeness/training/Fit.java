package org.likeness.training;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.likeness.align.View;
import org.likeness.encoding.Features;
import org.likeness.face.FaceImage;
import org.likeness.image.WeightedPlane;
import org.likeness.pipeline.Branch;
import org.likeness.pipeline.Pipeline;
import org.likeness.subspace.Part;
import org.likeness.template.Cohort;
import org.likeness.training.linalg.Matrix;
import org.likeness.training.recipe.Block;
import org.likeness.training.recipe.Parameter;
import org.likeness.training.recipe.Recipe;
import org.likeness.training.subspace.Discriminant;
import org.likeness.work.Parallel;
import org.likeness.work.Progress;

/** One run of a recipe over a set of faces: the stages in order. Not thread-safe. */
final class Fit {
  /** A learned part, and its cosine for each of the SVM's pairs. */
  private record Scored(Part part, double[] cosines) {}

  /** The mean and deviation of fewer scores would add more noise than they remove. */
  private static final int LEAST_COHORT = 100;

  private final Recipe recipe;
  private final FittingSet set;
  private final Memo memo;
  private final Progress progress;
  private final FeatureLearning learning;
  private final Map<View, List<List<WeightedPlane>>> lastCrops = new HashMap<>();

  Fit(Recipe recipe, FittingSet set, Memo memo, Progress progress) {
    this.recipe = recipe;
    this.set = set;
    this.memo = memo;
    this.progress = progress;
    learning = new FeatureLearning(recipe, set.first(), set.key(), memo, progress);
  }

  Pipeline pipeline(@Nullable Teacher teacher) {
    return teacher != null || recipe.is(Parameter.FUSION, "joint") ? joint(teacher) : fused();
  }

  private Pipeline joint(@Nullable Teacher teacher) {
    int axes = recipe.integer(teacher == null ? Parameter.PCA_DIMENSIONS : Parameter.TEACHER_AXES);
    Runnable tick = progress.start("Learning subspaces", recipe.blocks().size());
    List<DescribedBlock> blocks = new ArrayList<>();
    for (Block block : recipe.blocks()) {
      View view = learning.view(block);
      Features plain = learning.learn(block);
      Features features =
          teacher == null
              ? plain
              : new FilterTeaching(recipe, set, teacher).improve(block, view, plain);
      blocks.add(
          new DescribedBlock(
              block,
              view,
              features,
              memo.get(
                  List.of(set.key(), view, features, axes), () -> regions(view, features, axes))));
      tick.run();
    }
    lastCrops.clear();
    return new JointFit(recipe, set, progress).pipeline(blocks, discriminant(), teacher);
  }

  /** The faces that scores are normalised against: one of each person. */
  Cohort cohort(Pipeline pipeline) {
    List<FaceImage> faces =
        set.classes().members().stream()
            .limit(recipe.integer(Parameter.COHORT))
            .map(rows -> set.images().get(rows[0]))
            .toList();
    return faces.size() < LEAST_COHORT
        ? Cohort.NONE
        : Cohort.of(
            Parallel.map(faces, face -> pipeline.encode(List.of(face))[0]).toArray(float[][]::new),
            Math.min(faces.size() / 4, recipe.integer(Parameter.COHORT_BEST)));
  }

  private Pipeline fused() {
    List<Block> blocks = recipe.blocks();
    List<Features> features = blocks.stream().map(learning::learn).toList();
    Runnable tick = progress.start("Learning subspaces", blocks.size());
    List<List<Scored>> parts = new ArrayList<>();
    for (int b = 0; b < blocks.size(); b++) {
      parts.add(parts(learning.view(blocks.get(b)), features.get(b)));
      tick.run();
    }
    double[] weights = weights(parts.stream().flatMap(List::stream).map(Scored::cosines).toList());
    List<Branch> branches = new ArrayList<>();
    for (int b = 0, p = 0; b < blocks.size(); b++) {
      List<Part> weighted = new ArrayList<>();
      for (Scored scored : parts.get(b)) {
        weighted.add(scored.part.weighted(weights[p++]));
      }
      branches.add(
          new Branch(
              blocks.get(b).name(), learning.view(blocks.get(b)), features.get(b), weighted));
    }
    return new Pipeline(branches, List.of());
  }

  private double[] weights(List<double[]> cosines) {
    double equal = 1.0 / cosines.size();
    if (set.pairs().isEmpty()) {
      return DoubleStream.generate(() -> equal).limit(cosines.size()).toArray();
    }
    int people = set.classes().size() - set.first().size();
    double trust =
        people >= recipe.integer(Parameter.SVM_TRUST)
            ? 1
            : people / recipe.real(Parameter.SVM_TRUST);
    return Arrays.stream(ScoreFusion.weights(cosines, set.pairs(), recipe.real(Parameter.SVM_COST)))
        .map(weight -> trust * weight + (1 - trust) * equal)
        .toArray();
  }

  private List<Scored> parts(View view, Features features) {
    if (recipe.is(Parameter.SUBSPACE, "none")) {
      int length = features.length() / Region.count(features);
      return scoredAsEncoded(
          view,
          features,
          IntStream.range(0, Region.count(features))
              .mapToObj(r -> new Part(r * length, length, null, 1))
              .toList());
    }
    if (recipe.is(Parameter.SUBSPACE, "wpca")) {
      int dimensions = recipe.integer(Parameter.DIMENSIONS);
      double power = recipe.real(Parameter.WHITENING);
      double remainder = recipe.real(Parameter.REMAINDER);
      // Whitened axes are large and seldom wanted twice, so only the rounded result is kept.
      return memo.get(
          List.of(set.key(), view, features, dimensions, power, remainder),
          () ->
              scoredAsEncoded(
                  view,
                  features,
                  regions(view, features, dimensions).stream()
                      .map(
                          r ->
                              new Part(
                                  r.offset(), r.length(), r.axes().whitened(power, remainder), 1))
                      .toList()));
    }
    int axes = recipe.integer(Parameter.PCA_DIMENSIONS);
    Discriminant discriminant = discriminant();
    List<?> key = List.of(set.key(), view, features, axes);
    return memo.get(
        List.of(key, discriminant),
        () ->
            Parallel.map(
                memo.get(key, () -> regions(view, features, axes)),
                (Region region) -> discriminate(region, discriminant)));
  }

  /**
   * The SVM sees cosines of a subspace that its people had no part in; the model's has them all.
   */
  private Scored discriminate(Region region, Discriminant discriminant) {
    Matrix coordinates = region.coordinates();
    Matrix map = discriminant.learn(coordinates, set.classes());
    double[] cosines = new double[0];
    if (!set.pairs().isEmpty()) {
      Matrix blind =
          set.first().size() == set.classes().size()
              ? map
              : discriminant.learn(coordinates, set.first().classes());
      cosines = ScoreFusion.cosines(coordinates.timesTransposed(blind).unitRows(), set.pairs());
    }
    return new Scored(
        new Part(region.offset(), region.length(), region.axes().then(map), 1), cosines);
  }

  private List<Scored> scoredAsEncoded(View view, Features features, List<Part> parts) {
    if (set.pairs().isEmpty()) {
      return parts.stream().map(part -> new Scored(part, new double[0])).toList();
    }
    float[][] vectors =
        Parallel.map(crops(view), (List<WeightedPlane> crop) -> features.of(crop))
            .toArray(float[][]::new);
    return Parallel.map(
        parts,
        part ->
            new Scored(part, ScoreFusion.cosines(new Matrix(part.apply(vectors)), set.pairs())));
  }

  private Discriminant discriminant() {
    int dimensions = recipe.integer(Parameter.DIMENSIONS);
    Discriminant plain =
        recipe.is(Parameter.SUBSPACE, "eda")
            ? new Discriminant.Exponential(dimensions, recipe.real(Parameter.EDA_SCALE))
            : new Discriminant.Linear(
                dimensions,
                recipe.real(Parameter.LDA_SHRINKAGE),
                recipe.integer(Parameter.LDA_CAP),
                recipe.real(Parameter.LDA_DAMPING));
    return recipe.flag(Parameter.WCCN)
        ? new Discriminant.Normalized(plain, recipe.real(Parameter.WCCN_SHRINKAGE))
        : plain;
  }

  private List<Region> regions(View view, Features features, int axes) {
    return Region.of(
        features, crops(view), set.first().faces().size(), axes, recipe.integer(Parameter.SEED));
  }

  private List<List<WeightedPlane>> crops(View view) {
    lastCrops.keySet().retainAll(Set.of(view));
    return lastCrops.computeIfAbsent(view, same -> Parallel.map(set.images(), same::of));
  }
}
