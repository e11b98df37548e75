package org.likeness;

import org.jspecify.annotations.Nullable;
import org.likeness.face.FaceDetector;
import org.likeness.pipeline.FaceEncoder;
import org.likeness.template.Calibration;
import org.likeness.template.Cohort;

/**
 * Everything that a model is made of, for those who train or wrap one. Immutable.
 *
 * @param detector null for a model that takes only cropped faces
 * @param calibration null for a model that gives scores but no verdicts
 */
public record ModelParts(
    @Nullable FaceDetector detector,
    FaceEncoder encoder,
    Cohort cohort,
    @Nullable Calibration calibration,
    Provenance provenance) {
  /** The same parts with another origin. */
  public ModelParts with(Provenance other) {
    return new ModelParts(detector, encoder, cohort, calibration, other);
  }
}
