package org.likeness.benchmarks.model;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.likeness.FaceModel;
import org.likeness.benchmarks.gallery.FaceSet;
import org.likeness.template.Calibration;
import org.likeness.template.Template;
import org.likeness.training.Calibrator;
import org.likeness.training.PairScores;

/** The model card's figures for people who all stand before one camera. */
public final class OneCamera {
  private static final int DRAWS = 50;

  private OneCamera() {}

  /** Prints them, for the embedded model or the one that {@code -Dmodel} names. */
  public static void main(String[] arguments) throws IOException {
    FaceModel model = FaceSet.model();
    double threshold = model.calibration().threshold(Calibration.DEFAULT_FMR);
    for (FaceSet set : List.of(FaceSet.ORL, FaceSet.YALE_B)) {
      PairScores scores = scores(set.people(model));
      System.out.printf(
          Locale.ROOT,
          "%s: %.1f%% of true pairs and %.3f%% of strangers' pairs match%n",
          set,
          100 * scores.trueAccepts(threshold),
          100 * scores.falseMatches(threshold));
    }
    List<List<Template>> people = new ArrayList<>(FaceSet.ORL.people(model));
    Random random = new Random(1);
    double rate = 0;
    for (int draw = 0; draw < DRAWS; draw++) {
      Collections.shuffle(people, random);
      Calibration half = Calibrator.of(scores(people.subList(0, people.size() / 2)));
      rate +=
          scores(people.subList(people.size() / 2, people.size()))
                  .falseMatches(half.threshold(Calibration.DEFAULT_FMR))
              / DRAWS;
    }
    System.out.printf(
        Locale.ROOT,
        "ORL, calibrated on a random half: %.3f%% of the other half's strangers match%n",
        100 * rate);
  }

  private static PairScores scores(List<List<Template>> people) {
    return PairScores.of(
        people.stream().flatMap(List::stream).toList(),
        IntStream.range(0, people.size())
            .boxed()
            .flatMap(p -> people.get(p).stream().map(_ -> "person " + p))
            .toList());
  }
}
