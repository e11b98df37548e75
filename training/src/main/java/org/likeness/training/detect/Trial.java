package org.likeness.training.detect;

import java.util.List;
import java.util.SplittableRandom;
import org.likeness.detect.Candidate;
import org.likeness.detect.Guess;
import org.likeness.detect.ShapeFeatures;
import org.likeness.detect.ShapeStage;
import org.likeness.detect.WindowCascade;
import org.likeness.image.Point;

/** A guess at the landmarks in a training scene. Immutable. */
record Trial(Scene scene, Guess guess) {
  /** A guess at a scene's face that is about as far off as the window cascade's are. */
  static Trial near(Scene scene, SplittableRandom random) {
    Candidate face = Candidate.of(scene.truth());
    double spread = random.nextInt(4) == 0 ? 0.24 : 0.11;
    Point center =
        new Point(
            random.nextGaussian(face.center().x(), spread * face.eyes()),
            random.nextGaussian(face.center().y(), spread * face.eyes()));
    double eyes = face.eyes() * Math.exp(random.nextGaussian(0, spread));
    return at(scene, new Candidate(center, eyes, 0));
  }

  /** The guesses that a cascade's false candidates in a scene start. */
  static List<Trial> falseOnes(Scene scene, WindowCascade windows, SplittableRandom random) {
    return windows.candidates(scene.image(), WindowTraining.smallest(random)).stream()
        .filter(scene::isClutter)
        .map(place -> at(scene, place))
        .toList();
  }

  private static Trial at(Scene scene, Candidate place) {
    return new Trial(scene, new Guess(place.landmarks(), 0));
  }

  byte[] describe(ShapeFeatures features) {
    return features.describe(scene.image(), guess.landmarks());
  }

  Trial after(ShapeStage stage, byte[] values) {
    return new Trial(scene, stage.apply(values, guess));
  }

  /** The mean distance from the true landmarks, in eye distances. */
  double error() {
    return guess.landmarks().error(scene.truth());
  }

  /** Whether the guess lies on no face. One that started beside a face may have found it. */
  boolean isClutter() {
    return scene.isClutter(Candidate.of(guess.landmarks()));
  }
}
