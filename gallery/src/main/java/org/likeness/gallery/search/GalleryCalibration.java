package org.likeness.gallery.search;

import org.likeness.template.Calibration;

/** What a score against one enrolled person means, given what the gallery shows of strangers. */
public final class GalleryCalibration {
  /** The model's own figures weigh as much as this many enrolled people. */
  private static final double PRIOR_PEOPLE = 3;

  private GalleryCalibration() {}

  /** The model's calibration, moved and stretched to fit the gallery's strangers. */
  public static Calibration of(Calibration model, StrangerScores strangers) {
    double pairs = 0;
    double sum = 0;
    double squares = 0;
    double twins = model.threshold(1e-6);
    for (int bin = 0; bin < strangers.counts().length && strangers.score(bin) < twins; bin++) {
      double score = strangers.score(bin);
      pairs += strangers.counts()[bin];
      sum += strangers.counts()[bin] * score;
      squares += strangers.counts()[bin] * score * score;
    }
    if (pairs == 0) {
      return model;
    }
    double weight = (strangers.people() - 1) / (strangers.people() - 1 + PRIOR_PEOPLE);
    double mean = weight * sum / pairs + (1 - weight) * model.strangerMean();
    double deviation =
        Math.sqrt(
            weight * Math.max(0, squares / pairs - Math.pow(sum / pairs, 2))
                + (1 - weight) * Math.pow(model.strangerDeviation(), 2));
    double stretch = (1.1 + 1.0 / strangers.people()) * deviation / model.strangerDeviation();
    return new Calibration(
        model.thresholds().stream().map(t -> mean + (t - model.strangerMean()) * stretch).toList(),
        model.differentBelow(),
        mean,
        deviation,
        model.supportedFmr());
  }

  /** The chance that one of {@code people} matches a stranger, where each does at this rate. */
  public static double amongAll(double rate, long people) {
    return -Math.expm1((double) people * Math.log1p(-rate));
  }
}
