package org.likeness.gallery.store;

import org.likeness.FaceModel;

/**
 * What a gallery remembers of the model that made its templates. Immutable.
 *
 * @param edition which embedded model it is, or 0 for any other
 * @param negative how many of the last dimensions count against a match
 */
public record ModelStamp(long id, int edition, int dimensions, int negative) {
  /** The stamp of a model. */
  public static ModelStamp of(FaceModel model) {
    return new ModelStamp(
        model.id(),
        model.provenance().edition(),
        model.dimensions(),
        model.parts().encoder().negativeDimensions());
  }
}
