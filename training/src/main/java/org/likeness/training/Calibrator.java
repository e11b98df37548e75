package org.likeness.training;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.likeness.FaceModel;
import org.likeness.error.LikenessException;
import org.likeness.template.Calibration;

/**
 * Turns the scores of people that a model was not fitted on into its {@link Calibration}.
 *
 * <p>A rate that the pairs can show takes their own quantile. Below that the tail is taken to fall
 * exponentially, at the pace of the highest scores. Real tails fall faster, so this errs toward
 * refusing.
 */
public final class Calibrator {
  /** The fewest people that thresholds are fitted on. */
  public static final int LEAST_PEOPLE = 6;

  /** A rate is shown by the data once this many pairs lie past its threshold. */
  private static final int EVIDENCE = 10;

  /** One true pair in twenty may be called different. */
  private static final double DIFFERENT = 0.05;

  /** Photos that support this rate need no help from an earlier calibration. */
  private static final double ENOUGH = 0.002;

  /** With this many pairs of people, half of a shift is believed. Lowering takes more evidence. */
  private static final double PAIRS_TO_RAISE = 10;

  private static final double PAIRS_TO_LOWER = 200;

  /** Cosines of rounded vectors can pass 1 by a little. */
  private static final double COSINE_LIMIT = 1.01;

  private Calibrator() {}

  /**
   * The model with thresholds fitted to these faces, and nothing else changed.
   *
   * @throws LikenessException if there are too few people, or the model was trained on some of them
   */
  public static TrainingResult calibrate(FaceModel model, List<LabelledFace> faces) {
    requireEnough(faces, "calibrate on");
    List<String> seen =
        faces.stream()
            .map(LabelledFace::person)
            .distinct()
            .filter(model.provenance()::trainedOn)
            .toList();
    if (!seen.isEmpty()) {
      throw new LikenessException(
          "The model was trained on "
              + seen.size()
              + " of these people, such as "
              + seen.getFirst()
              + ", and their scores would give thresholds that let strangers in. Calibrate on other people.");
    }
    PairScores scores = PairScores.of(model, faces);
    Calibration before = model.parts().calibration();
    return TrainingResult.of(
        model.calibrated(before == null ? of(scores) : refit(before, scores)),
        faces,
        scores,
        List.of());
  }

  /**
   * A calibration that was made on other photos, refitted to these scores. A few people cannot show
   * a tail, so the old one is kept, and moved by what they do show, as far as they can be trusted.
   */
  static Calibration refit(Calibration before, PairScores scores) {
    Calibration own = of(scores);
    double supported = own.supportedFmr();
    if (supported <= ENOUGH) {
      return own;
    }
    double shift = own.threshold(supported) - before.threshold(supported);
    double pairs = (double) scores.peoplePairs();
    double trusted = shift * pairs / (pairs + (shift > 0 ? PAIRS_TO_RAISE : PAIRS_TO_LOWER));
    List<Double> thresholds =
        rising(rate -> Math.max(before.threshold(rate) + trusted, seen(scores.impostor(), rate)));
    return new Calibration(
        thresholds,
        Math.min(before.differentBelow(), own.differentBelow()),
        own.strangerMean(),
        own.strangerDeviation(),
        supported);
  }

  /** The calibration that these scores give. */
  public static Calibration of(PairScores scores) {
    double[] impostor = scores.impostor();
    int count = impostor.length;
    if (count < 2 || scores.genuine().length == 0) {
      throw new LikenessException(
          "Calibration needs pairs of one person and pairs of strangers. Add people with two or more different photos.");
    }
    // Photos of the same two people score alike, so few people show little however many pairs they
    // make.
    double supported =
        Math.min(0.5, Math.max((double) EVIDENCE / count, 1.0 / scores.peoplePairs()));
    // A cosine's tail ends at 1, so it is extended on a scale that has no end.
    boolean cosines =
        Stream.of(impostor, scores.genuine())
            .allMatch(list -> -list[0] < COSINE_LIMIT && list[list.length - 1] < COSINE_LIMIT);
    double[] open =
        cosines
            ? Arrays.stream(impostor)
                .map(s -> Math.log((COSINE_LIMIT + s) / (COSINE_LIMIT - s)) / 2)
                .toArray()
            : impostor;
    double anchor = quantile(open, 1 - supported);
    double base = quantile(open, 1 - Math.min(0.5, 10 * supported));
    double pace =
        Arrays.stream(open)
            .filter(score -> score > base)
            .map(score -> score - base)
            .average()
            .orElse(1);
    List<Double> thresholds =
        rising(
            rate -> {
              double tail = anchor + pace * Math.log(supported / rate);
              return rate >= supported
                  ? seen(impostor, rate)
                  : Math.max(seen(impostor, rate), cosines ? COSINE_LIMIT * Math.tanh(tail) : tail);
            });
    double mean = Arrays.stream(impostor).average().orElseThrow();
    double variance =
        Arrays.stream(impostor).map(score -> (score - mean) * (score - mean)).sum() / (count - 1);
    return new Calibration(
        thresholds, quantile(scores.genuine(), DIFFERENT), mean, Math.sqrt(variance), supported);
  }

  static void requireEnough(List<LabelledFace> faces, String purpose) {
    People people = People.of(faces, 0);
    int several = people.withPhotos(2).size();
    if (several < LEAST_PEOPLE) {
      throw new LikenessException(
          "Too few people or photos to "
              + purpose
              + ": found "
              + faces.size()
              + " photos of "
              + people.size()
              + " people, "
              + several
              + " of them with two or more photos. It takes at least "
              + LEAST_PEOPLE
              + " people with two or more photos, one sub-folder a person; 40 people do much better.");
    }
  }

  static List<Double> rising(DoubleUnaryOperator thresholdOfRate) {
    List<Double> thresholds = new ArrayList<>();
    for (int step = 0; step < Calibration.STEPS; step++) {
      double threshold = thresholdOfRate.applyAsDouble(Calibration.rate(step));
      thresholds.add(step == 0 ? threshold : Math.max(threshold, thresholds.getLast() + 1e-9));
    }
    return thresholds;
  }

  /** The lowest score that no more than this share of the strangers' pairs reach. */
  private static double seen(double[] impostor, double rate) {
    return Math.nextUp(quantile(impostor, 1 - rate));
  }

  private static double quantile(double[] rising, double share) {
    return rising[(int) Math.min(rising.length - 1, Math.floor(share * rising.length))];
  }
}
