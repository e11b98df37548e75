package org.likeness.training;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.likeness.FaceModel;
import org.likeness.template.Calibration;

/**
 * A calibrated model, and how it did on people that it was not fitted on. Immutable.
 *
 * @param heldOut the scores of those people's pairs
 * @param notes what a user should know about this model, in sentences
 */
public record TrainingResult(
    FaceModel model, int people, int photos, PairScores heldOut, List<String> notes) {
  static TrainingResult of(
      FaceModel model, List<LabelledFace> faces, PairScores heldOut, List<String> notes) {
    List<String> all = new ArrayList<>(notes);
    all.add(
        String.format(
            Locale.ROOT,
            "The %,d pairs of held-out strangers support false-match rates down to %.2g; lower ones are extrapolated.",
            heldOut.impostor().length,
            model.calibration().supportedFmr()));
    return new TrainingResult(
        model,
        (int) faces.stream().map(LabelledFace::person).distinct().count(),
        faces.size(),
        heldOut,
        List.copyOf(all));
  }

  /** The share of held-out true pairs that match at the default rate. */
  public double trueAccepts() {
    return heldOut.trueAccepts(model.calibration().threshold(Calibration.DEFAULT_FMR));
  }

  /** The balanced accuracy over held-out pairs, from 0 to 1. */
  public double accuracy() {
    return heldOut.accuracy();
  }
}
