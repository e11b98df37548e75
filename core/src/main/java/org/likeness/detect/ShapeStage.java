package org.likeness.detect;

import org.likeness.kernel.Kernels;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/**
 * One step of supervised descent (Xiong and De la Torre): a linear map from what lies around the
 * guessed landmarks to their correction. The same features tell faces from other things. The arrays
 * are shared: the stage is thread-safe as long as nobody writes to them.
 *
 * @param weights a row for each coordinate, with a weight for each feature
 * @param scales what a weight of 1 stands for in each row
 * @param constants added to each coordinate
 * @param verifier adds to the guess's score; it may have no trees
 */
public record ShapeStage(
    ShapeFeatures features, byte[] weights, float[] scales, float[] constants, Forest verifier) {
  /** Checks that the weights fit the features. */
  public ShapeStage {
    if (weights.length != ShapeFeatures.COORDINATES * features.size()) {
      throw new IllegalArgumentException("The weights do not fit the features");
    }
  }

  /** This stage with another verifier. */
  public ShapeStage with(Forest other) {
    return new ShapeStage(features, weights, scales, constants, other);
  }

  /** A better guess. */
  public Guess apply(Octaves photo, Guess guess) {
    return apply(features.describe(photo, guess.landmarks()), guess);
  }

  /** A better guess, from the features of this one. */
  public Guess apply(byte[] values, Guess guess) {
    float[] vector = new float[values.length];
    for (int i = 0; i < vector.length; i++) {
      vector[i] = values[i];
    }
    float[] correction = new float[ShapeFeatures.COORDINATES];
    Kernels.ACTIVE.dots(weights, 0, correction.length, vector.length, vector, 0, correction);
    for (int i = 0; i < correction.length; i++) {
      correction[i] = correction[i] * scales[i] + constants[i];
    }
    return new Guess(
        features.corrected(guess.landmarks(), correction), guess.score() + verifier.score(values));
  }

  void write(ModelOutput out) {
    features.write(out);
    out.bytes(weights);
    out.floats(scales);
    out.floats(constants);
    verifier.write(out);
  }

  static ShapeStage read(ModelInput in) {
    return new ShapeStage(
        ShapeFeatures.read(in), in.bytes(), in.floats(), in.floats(), Forest.read(in));
  }
}
