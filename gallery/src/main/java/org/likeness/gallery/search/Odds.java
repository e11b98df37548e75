package org.likeness.gallery.search;

import org.likeness.template.Calibration;

/**
 * How often strangers reach a score, in a gallery as it is now. Immutable.
 *
 * @param own for one of the gallery's people, going by the others
 * @param alone for one person, going by the model's hardest conditions
 */
public record Odds(Calibration own, Calibration alone, long people) {
  /** The odds among this many people. */
  public static Odds of(Calibration model, StrangerScores strangers, long people) {
    return new Odds(
        GalleryCalibration.of(model, strangers),
        GalleryCalibration.of(model, StrangerScores.NONE),
        people);
  }

  /**
   * The chance that a stranger scores as high against anyone: 1 − (1 − r)ⁿ. It is never less than
   * for one person alone, who may be the only one enrolled from the camera that the stranger faces.
   */
  public double amongAll(double score) {
    return Math.max(alone.fmr(score), -Math.expm1((double) people * Math.log1p(-own.fmr(score))));
  }

  /** For a claim to be one person. The gallery may make it stricter, but never laxer. */
  public Calibration forOneClaim() {
    return alone.worseOf(own);
  }
}
