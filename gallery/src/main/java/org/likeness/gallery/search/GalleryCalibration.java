package org.likeness.gallery.search;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.likeness.template.Calibration;

/**
 * What a score against one enrolled person means, given what the gallery shows of strangers.
 *
 * <p>Within one kind of photo, strangers' scores are close to normal, but their middle moves by a
 * deviation or more from one camera to the next. So the threshold for a rate r is m + s·z(r): the
 * gallery's own median, the spread above it, and the normal quantile, bent to the measured tail.
 * While there are few people it is drawn toward the model's threshold.
 */
public final class GalleryCalibration {
  /**
   * What is added to the model's thresholds, in deviations. Strangers score higher against a mean
   * of photos than against one, and a camera may be harder than any that the model met.
   */
  private static final double MODEL_MARGIN = 0.6;

  /** The margin for the error of the median, in deviations, times √(people − 1). */
  private static final double SAMPLING_MARGIN = 0.55;

  /** What the model's spread counts for, in people. */
  private static final double SPREAD_PRIOR = 3;

  /** What the model's threshold counts for against a laxer one, and against a stricter one. */
  private static final double LAXER_PRIOR = 1.2;

  private static final double STRICTER_PRIOR = 0.3;

  /** Scores this many deviations above the middle are one person under two names. */
  private static final double SAME_PERSON = 5;

  /** Beyond what the pairs can show, the tail is taken to be at least this much wider. */
  private static final double UNSEEN_TAIL = 1.08;

  private GalleryCalibration() {}

  /** The calibration for pairs of a new face and one of this gallery's people. */
  public static Calibration of(Calibration model, StrangerScores measured) {
    double others = Math.max(0, measured.people() - 1);
    StrangerScores scores = withoutTwins(model, measured, others);
    DoubleUnaryOperator prior =
        rate -> model.threshold(rate) + MODEL_MARGIN * model.strangerDeviation();
    if (scores.pairs() == 0) {
      return withThresholds(model, prior, model.supportedFmr());
    }
    double median = scores.reachedBy(0.5);
    double spread =
        Math.sqrt(
            (others * Math.pow(scores.spreadAbove(median), 2)
                    + SPREAD_PRIOR * Math.pow(model.strangerDeviation(), 2))
                / (others + SPREAD_PRIOR));
    // The rarest rate that thirty pairs of faces and ten pairs of people bear out.
    double shown = Math.min(0.5, Math.max(30.0 / scores.pairs(), 10 / (others * (others + 1))));
    double seen = normalQuantile(shown);
    double bend =
        shown > 0.05
            ? 1
            : Math.clamp((scores.reachedBy(shown) - median) / spread / seen, 0.92, 1.25);
    return withThresholds(
        model,
        rate -> {
          double z = normalQuantile(rate);
          double bent =
              bend * Math.min(z, seen) + Math.max(bend, UNSEEN_TAIL) * Math.max(0, z - seen);
          double own = median + spread * (bent + SAMPLING_MARGIN / Math.sqrt(others));
          double models = prior.applyAsDouble(rate);
          double weight = others / (others + (own > models ? STRICTER_PRIOR : LAXER_PRIOR));
          return weight * own + (1 - weight) * models;
        },
        shown);
  }

  private static StrangerScores withoutTwins(Calibration model, StrangerScores all, double others) {
    if (all.pairs() == 0) {
      return all;
    }
    // Among two or three people the median may itself be such a pair.
    double shift =
        Math.min(all.reachedBy(0.5) - model.strangerMean(), 2.5 * model.strangerDeviation());
    double middle = model.strangerMean() + shift * others / (others + 4);
    return all.below(middle + SAME_PERSON * model.strangerDeviation());
  }

  private static Calibration withThresholds(
      Calibration model, DoubleUnaryOperator threshold, double supported) {
    return new Calibration(
        IntStream.range(0, Calibration.STEPS)
            .mapToObj(step -> threshold.applyAsDouble(Calibration.rate(step)))
            .toList(),
        model.differentBelow(),
        model.strangerMean(),
        model.strangerDeviation(),
        supported);
  }

  /** The z that this share of a normal distribution exceeds: Abramowitz and Stegun, 26.2.23. */
  static double normalQuantile(double share) {
    if (share > 0.5) {
      return -normalQuantile(Math.max(1 - share, 1e-4));
    }
    double t = Math.sqrt(-2 * Math.log(share));
    return t
        - (2.515517 + t * (0.802853 + t * 0.010328))
            / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)));
  }
}
