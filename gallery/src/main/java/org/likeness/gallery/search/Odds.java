package org.likeness.gallery.search;

import java.util.ArrayList;
import java.util.List;
import org.likeness.template.Calibration;
import org.likeness.template.Template;

/**
 * How often strangers reach a score, in a gallery as it is now. Immutable.
 *
 * @param model for one pair, in the hardest conditions that the model was calibrated on
 * @param alone the same for a person's mean, with a margin
 * @param own for one of the gallery's people, going by the others
 */
public record Odds(Calibration model, Calibration alone, Calibration own, double people) {
  /** How many of a probe's best people {@link #amongAll} goes by. */
  public static final int RANKS = 6;

  /** The odds among this many people. */
  public static Odds of(Calibration model, StrangerScores strangers, long people) {
    return new Odds(
        model,
        GalleryCalibration.of(model, StrangerScores.NONE),
        GalleryCalibration.of(model, strangers),
        (double) people);
  }

  /**
   * The odds among this many faces of unknown people, going by a sample. Two faces of one person
   * would pass for very alike strangers. So a face is left out if the model matches it with an
   * earlier one, at a score further above the sample's median than any lies below.
   */
  public static Odds ofFaces(Calibration model, List<Template> sample, long faces) {
    double twins =
        Math.max(
            GalleryCalibration.of(model, StrangerScores.NONE).threshold(0.01),
            StrangerScores.measure(sample).mirrored(0));
    List<Template> people = new ArrayList<>();
    for (Template face : sample) {
      if (people.stream().allMatch(other -> other.score(face) < twins)) {
        people.add(face);
      }
    }
    return of(model, StrangerScores.measure(people), faces);
  }

  /**
   * The chance that a stranger scores as high against anyone.
   *
   * <p>The gallery's own figure is an average, and too low where only some of its people come from
   * the camera that the stranger faces. There may be one such person, or many. The probe's
   * runners-up tell how many: if five people beat a score that a share r of strangers reach in the
   * hardest conditions, the probe has about 5/r such rivals.
   *
   * @param best the probe's best people, the best first
   */
  public double amongAll(double score, List<Hit> best) {
    double rivals =
        best.size() < RANKS
            ? people
            : Math.min(people, (RANKS - 1) / model.fmr(best.get(RANKS - 1).score()));
    return Math.max(
        any(own.fmr(score), people), Math.max(alone.fmr(score), any(model.fmr(score), rivals)));
  }

  /**
   * Whether people who are missing from {@code found} could lift this score's chance above the
   * accepted one. They can only add rivals, and there are never more rivals than people.
   */
  public boolean hangsOnTheUnseen(double score, List<Hit> found, double accepted) {
    return amongAll(score, found) <= accepted && amongAll(score, List.of()) > accepted;
  }

  /** The chance of any of n events of the rate r: 1 − (1 − r)ⁿ. */
  public static double any(double rate, double count) {
    return -Math.expm1(count * Math.log1p(-rate));
  }

  /** For a claim to be one person. The gallery may make it stricter, but never laxer. */
  public Calibration forOneClaim() {
    return alone.worseOf(own);
  }
}
