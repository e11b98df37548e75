package org.likeness.training.detect;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.likeness.detect.Candidate;
import org.likeness.detect.Channels;
import org.likeness.detect.Forest;
import org.likeness.detect.WindowCascade;
import org.likeness.image.Point;
import org.likeness.kernel.FernKernel;
import org.likeness.work.Progress;

/**
 * Learns the window cascade in rounds. Each cuts fresh windows around the faces, mines the clutter
 * that still passes, and adds trees. Each tree gives up a small share of the faces, and rejects all
 * that scores below them. Not thread-safe.
 */
final class WindowTraining {
  /** The ferns or trees that a round adds, and the share of the faces' windows it gives up. */
  private record Round(Booster booster, int trees, double loss) {}

  private static final SplitSearch.Layout LAYOUT =
      new SplitSearch.Layout(Channels.SIDE * Channels.SIDE, List.of(1, Channels.SIDE));
  private static final Booster FERNS = new Booster(LAYOUT, FernKernel.DEPTH, true, 5000, 1200, 0.8);
  private static final Booster TREES = new Booster(LAYOUT, 5, false, 4000, 200, 0.5);
  private static final List<Round> ROUNDS =
      List.of(
          new Round(FERNS, 6, 0.008),
          new Round(FERNS, 10, 0.012),
          new Round(FERNS, 16, 0.012),
          new Round(FERNS, 32, 0.008),
          new Round(TREES, 24, 0.004),
          new Round(TREES, 32, 0.005),
          new Round(TREES, 56, 0.006));

  private final List<Scene> faces;
  private final List<Scene> clutter;
  private final SplittableRandom random;
  private WindowCascade cascade =
      new WindowCascade(Forest.empty(FERNS.depth()), Forest.empty(TREES.depth()));

  /** How many windows of a clutter scene passed in the last round. */
  private double passing = 1e5;

  WindowTraining(List<Scene> faces, List<Scene> clutter, SplittableRandom random) {
    this.faces = faces;
    this.clutter = clutter;
    this.random = random;
  }

  WindowCascade train(Progress progress) {
    Runnable done =
        progress.start("Learning windows", ROUNDS.stream().mapToInt(Round::trees).sum());
    for (Round round : ROUNDS) {
      List<Example> positives = flat(Seeds.map(faces, random, this::faceWindow));
      List<Example> negatives = mine(faces.size());
      for (int i = 0; i < round.trees(); i++) {
        if (!negatives.isEmpty()) {
          extend(round, positives, negatives);
        }
        done.run();
      }
    }
    return cascade;
  }

  private void extend(Round round, List<Example> positives, List<Example> negatives) {
    Forest tree = round.booster().grow(positives, negatives, random);
    Booster.add(tree, positives);
    Booster.add(tree, negatives);
    int threshold = Booster.quantile(positives, round.loss() / round.trees());
    for (List<Example> examples : List.of(positives, negatives)) {
      examples.forEach(example -> example.score -= threshold);
      examples.removeIf(example -> example.score < 0);
    }
    tree = Booster.shifted(tree, -threshold);
    cascade =
        round.booster().ferns()
            ? new WindowCascade(cascade.ferns().then(tree), cascade.trees())
            : new WindowCascade(cascade.ferns(), cascade.trees().then(tree));
  }

  /** The window nearest to a face on a grid of random phase, if it passes. */
  private List<Example> faceWindow(Scene scene, SplittableRandom own) {
    Candidate face = Candidate.of(scene.truth());
    double step =
        face.eyes() / Channels.EYES * Math.pow(WindowCascade.LEVEL, own.nextDouble(-0.5, 0.5));
    Point center =
        new Point(
            face.center().x() + step * own.nextDouble(-0.5, 0.5),
            face.center().y() + step * own.nextDouble(-0.5, 0.5));
    List<Example> found = new ArrayList<>();
    cascade.scan(
        new Channels(scene.image(), center, step, 1, 1),
        (block, window, score) -> found.add(new Example(block.window(window), score)));
    return found;
  }

  /** About {@code wanted} passing windows of clutter, or all that there are, from many scenes. */
  private List<Example> mine(int wanted) {
    passing = Math.max(1, count(Math.min(clutter.size(), 150)));
    int scenes = Math.min(clutter.size(), Math.max(1500, (int) (wanted / passing)));
    double share = wanted / (passing * scenes);
    int first = random.nextInt(clutter.size());
    return flat(
        Seeds.map(
            scenes,
            random,
            (i, own) -> windows(clutter.get((first + i) % clutter.size()), share, own)));
  }

  private double count(int scenes) {
    double share = Math.min(1, 100 / passing);
    return flat(Seeds.map(scenes, random, (i, own) -> windows(clutter.get(i), share, own))).size()
        / (share * scenes);
  }

  private List<Example> windows(Scene scene, double share, SplittableRandom own) {
    List<Example> found = new ArrayList<>();
    for (Supplier<Channels> channels : WindowCascade.blocks(scene.image(), smallest(own))) {
      cascade.scan(
          channels.get(),
          (block, window, score) -> {
            if (own.nextDouble() < share && scene.isClutter(block.candidate(window, score))) {
              found.add(new Example(block.window(window), score));
            }
          });
    }
    return found;
  }

  /** The least eye distance at which clutter is searched. It varies, and the windows with it. */
  static double smallest(SplittableRandom random) {
    return 7 * Math.pow(WindowCascade.LEVEL, random.nextDouble());
  }

  private static List<Example> flat(List<List<Example>> lists) {
    return lists.stream().flatMap(List::stream).collect(Collectors.toCollection(ArrayList::new));
  }
}
