package org.likeness.image;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.likeness.kernel.Norms;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/**
 * Light normalisation after Tan and Triggs, "Enhanced Local Texture Feature Sets for Face
 * Recognition Under Difficult Lighting Conditions" (2010). Immutable and thread-safe.
 *
 * @param gamma the power applied first
 * @param inner the deviation of the narrow Gaussian
 * @param outer the deviation of the wide Gaussian, which is subtracted
 * @param alpha α, the power in both contrast equalisations
 * @param tau τ, the limit of the result's magnitude
 */
public record TanTriggs(double gamma, double inner, double outer, double alpha, double tau) {
  /** Differences this small are the blur's rounding, which equalisation would blow up. */
  private static final float FLAT = 1e-6f;

  /** The normalised image, between −τ and τ. A constant image gives zeros. */
  public Plane apply(Plane image) {
    int size = image.width() * image.height();
    float[] values = Arrays.copyOf(image.values(), size);
    Norms.signedPower(values, 0, size, gamma);
    float noise = FLAT * Norms.largest(values, 0, size);
    Plane out = new Plane(image.width(), image.height(), values);
    float[] narrow = Gaussian.blur(out, inner, inner).values();
    float[] wide = Gaussian.blur(out, outer, outer).values();
    for (int i = 0; i < size; i++) {
      float difference = narrow[i] - wide[i];
      values[i] = Math.abs(difference) <= noise ? 0 : difference;
    }

    // I / mean(|I|^α)^(1/α), then I / mean(min(τ, |I|)^α)^(1/α). One set of powers serves both.
    float[] powers = values.clone();
    Norms.signedPower(powers, 0, size, alpha);
    double first = meanMagnitude(powers, Double.POSITIVE_INFINITY);
    double both = meanMagnitude(powers, first * Math.pow(tau, alpha));
    double factor = both == 0 ? 0 : Math.pow(both, -1 / alpha) / tau;
    for (int i = 0; i < size; i++) {
      // τ·tanh(I / τ), through the faster exponential.
      values[i] =
          values[i] == 0 ? 0 : (float) (tau * (1 - 2 / (Math.exp(2 * factor * values[i]) + 1)));
    }
    return out;
  }

  private static double meanMagnitude(float[] values, double limit) {
    double sum = 0;
    for (float value : values) {
      sum += Math.min(Math.abs(value), limit);
    }
    return sum / values.length;
  }

  /** Writes the settings. */
  public void write(ModelOutput out) {
    DoubleStream.of(gamma, inner, outer, alpha, tau).forEach(out::real);
  }

  /** Reads what {@link #write} wrote. */
  public static TanTriggs read(ModelInput in) {
    return new TanTriggs(in.real(), in.real(), in.real(), in.real(), in.real());
  }
}
