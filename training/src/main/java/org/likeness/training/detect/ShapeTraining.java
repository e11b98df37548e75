package org.likeness.training.detect;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.likeness.detect.Forest;
import org.likeness.detect.GradientGrid;
import org.likeness.detect.ShapeFeatures;
import org.likeness.detect.ShapeStage;
import org.likeness.detect.WindowCascade;
import org.likeness.work.Parallel;
import org.likeness.work.Progress;

/**
 * Learns the shape stages one after another. Guesses at faces and the cascade's false candidates go
 * through them together, so each stage learns from what it will meet. Not thread-safe.
 */
final class ShapeTraining {
  /**
   * One stage to learn.
   *
   * @param reach guesses that are further off than this are lost, and teach nothing
   * @param trees the size of its verifier
   * @param loss the share of unseen faces that its verifier may reject
   */
  record Step(ShapeFeatures features, double reach, int trees, double loss) {}

  private static final GradientGrid WIDE = new GradientGrid(7, 0.44);
  private static final GradientGrid FACE = new GradientGrid(8, 0.3);
  private static final GradientGrid ROUGH = new GradientGrid(6, 0.42);
  private static final List<Step> STEPS =
      List.of(
          new Step(new ShapeFeatures(WIDE, null), 2, 0, 0),
          new Step(new ShapeFeatures(WIDE, null), 0.6, 70, 0.006),
          new Step(new ShapeFeatures(FACE, null), 0.35, 120, 0.004),
          new Step(new ShapeFeatures(ROUGH, new GradientGrid(4, 0.22)), 0.3, 0, 0),
          new Step(new ShapeFeatures(FACE, new GradientGrid(5, 0.16)), 0.22, 200, 0.008),
          new Step(new ShapeFeatures(ROUGH, new GradientGrid(6, 0.115)), 0.16, 0, 0));

  /** A guess this near to the truth, in eye distances, is an example of a face. */
  private static final double FITTED = 0.22;

  private final SplittableRandom random;
  private List<Trial> faces;
  private List<Trial> unseen;
  private List<Trial> clutter;

  ShapeTraining(TrainingScenes scenes, WindowCascade windows, SplittableRandom random) {
    this.random = random;
    clutter =
        Seeds.map(scenes.clutter(), random, (scene, own) -> Trial.falseOnes(scene, windows, own))
            .stream()
            .flatMap(List::stream)
            .toList();
    faces = Seeds.map(scenes.faces(), random, Trial::near);
    unseen = Seeds.map(scenes.unseen(), random, Trial::near);
  }

  List<ShapeStage> train(Progress progress) {
    Runnable done = progress.start("Learning landmarks", STEPS.size());
    List<ShapeStage> stages = new ArrayList<>();
    for (Step step : STEPS) {
      stages.add(learn(step));
      done.run();
    }
    return stages;
  }

  private ShapeStage learn(Step step) {
    ShapeFeatures features = step.features();
    List<byte[]> faceValues = Parallel.map(faces, trial -> trial.describe(features));
    List<byte[]> unseenValues = Parallel.map(unseen, trial -> trial.describe(features));
    List<byte[]> clutterValues = Parallel.map(clutter, trial -> trial.describe(features));
    ShapeStage stage = regress(step, faceValues);
    if (step.trees() > 0) {
      Forest verifier =
          boost(
              step,
              examples(faces, faceValues, trial -> trial.error() < FITTED),
              examples(clutter, clutterValues, Trial::isClutter));
      List<Example> checks = examples(unseen, unseenValues, trial -> trial.error() < FITTED);
      Booster.add(verifier, checks);
      stage = stage.with(Booster.shifted(verifier, -Booster.quantile(checks, step.loss())));
    }
    faces = advance(faces, faceValues, stage);
    unseen = advance(unseen, unseenValues, stage);
    clutter = advance(clutter, clutterValues, stage);
    return stage;
  }

  private ShapeStage regress(Step step, List<byte[]> values) {
    List<byte[]> inputs = new ArrayList<>();
    List<float[]> corrections = new ArrayList<>();
    for (int i = 0; i < faces.size(); i++) {
      Trial trial = faces.get(i);
      if (trial.error() < step.reach()) {
        inputs.add(values.get(i));
        corrections.add(
            step.features().correction(trial.guess().landmarks(), trial.scene().truth()));
      }
    }
    return ShapeRegression.fit(step.features(), inputs, corrections);
  }

  private Forest boost(Step step, List<Example> positives, List<Example> negatives) {
    SplitSearch.Layout layout = new SplitSearch.Layout(step.features().size(), List.of(1, 9));
    Booster booster = new Booster(layout, 4, false, 2000, 250, 0.4);
    Forest forest = Forest.empty(booster.depth());
    while (forest.size() < step.trees() && !negatives.isEmpty()) {
      Forest tree = booster.grow(positives, negatives, random);
      Booster.add(tree, positives);
      Booster.add(tree, negatives);
      forest = forest.then(tree);
    }
    return forest;
  }

  private static List<Example> examples(
      List<Trial> trials, List<byte[]> values, Predicate<Trial> wanted) {
    return IntStream.range(0, trials.size())
        .filter(i -> wanted.test(trials.get(i)))
        .mapToObj(i -> new Example(values.get(i), trials.get(i).guess().score()))
        .toList();
  }

  /** Moves every guess on. Those a little below the threshold stay, as examples for the next. */
  private static List<Trial> advance(List<Trial> trials, List<byte[]> values, ShapeStage stage) {
    return Parallel.map(trials.size(), i -> trials.get(i).after(stage, values.get(i))).stream()
        .filter(trial -> trial.guess().score() > -4 * Booster.UNIT)
        .toList();
  }
}
