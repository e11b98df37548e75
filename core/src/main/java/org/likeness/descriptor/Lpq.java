package org.likeness.descriptor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.likeness.image.Plane;
import org.likeness.image.Scratch;
import org.likeness.image.Taps;
import org.likeness.kernel.Kernels;
import org.likeness.store.ModelOutput;

/**
 * Local phase quantisation (Ojansivu and Heikkilä, 2008): the signs of four low Fourier
 * coefficients of each M×M window, decorrelated. Real and imaginary parts alternate, and only
 * windows inside the image count, so the code image is M − 1 smaller each way. Immutable and
 * thread-safe.
 */
public final class Lpq implements BinaryDescriptor {
  static final String KIND = "lpq";

  /** The one-dimensional filters: ones, cosine and sine. */
  private static final int BANK = 3;

  /** Pixels filtered at a time, so that the responses stay in the cache. */
  private static final int CHUNK = 896;

  private final int window;
  private final double frequency;
  private final float[] mixing;
  private final float[] bank;

  /** The usual descriptor: frequency 1/M, decorrelated for a pixel correlation of 0.9. */
  public static Lpq of(int window) {
    return of(window, 1.0 / window, 0.9);
  }

  /**
   * A descriptor with every setting given.
   *
   * @param window M, odd and at least 3
   * @param frequency a, in cycles a pixel
   * @param correlation ρ, that of adjacent pixels; 0 for no decorrelation
   */
  public static Lpq of(int window, double frequency, double correlation) {
    if (window < 3 || window % 2 != 1) {
      throw new IllegalArgumentException("An LPQ window is odd and at least 3, not " + window);
    }
    return new Lpq(window, frequency, new PhaseBasis(window, frequency).mixing(correlation));
  }

  Lpq(int window, double frequency, float[] mixing) {
    this.window = window;
    this.frequency = frequency;
    this.mixing = mixing;
    double[][] waves = new PhaseBasis(window, frequency).waves();
    bank = new float[BANK * window];
    for (int i = 0; i < waves.length * window; i++) {
      // Reversed, since the kernel correlates and LPQ convolves.
      bank[i] = (float) (waves[i / window][window - 1 - i % window] / window);
    }
  }

  /** The eight filters as images to correlate with, the lowest bit's first. */
  public List<Plane> filters() {
    List<Plane> filters = new ArrayList<>();
    for (int f = 0; f < 8; f++) {
      float[] values = new float[window * window];
      for (int i = 0; i < values.length; i++) {
        for (int p = 0; p < 9; p++) {
          values[i] +=
              mixing[f * 9 + p]
                  * bank[p / 3 * window + i / window]
                  * bank[p % 3 * window + i % window];
        }
      }
      filters.add(new Plane(window, window, values));
    }
    return filters;
  }

  @Override
  public int labels() {
    return 256;
  }

  @Override
  public CodeImage describe(Plane image) {
    int width = image.width() - window + 1;
    int height = image.height() - window + 1;
    if (width < 1 || height < 1) {
      throw new IllegalArgumentException("The image is smaller than the LPQ window of " + window);
    }
    int stride = image.width();
    float[] source =
        Arrays.copyOf(
            image.values(), stride * image.height() + Kernels.padded(window) + Kernels.BLOCK);
    int[] codes = new int[Kernels.padded((height - 1) * stride + width)];
    int span = CHUNK + Kernels.padded(window);
    Scratch scratch = Scratch.ofThread();
    float[] columns = scratch.floats(Scratch.Slot.SHIFTED, BANK * span);
    float[] products = scratch.floats(Scratch.Slot.PRODUCTS, BANK * BANK * CHUNK);
    float[] responses = scratch.floats(Scratch.Slot.RESPONSES, 8 * CHUNK);
    int[] down = Taps.line(window, stride);
    int[] across = Taps.line(window, 1);
    int[] planes = Taps.line(BANK * BANK, CHUNK);
    float threshold = Rounding.of(image);
    for (int at = 0; at < codes.length; at += CHUNK) {
      int count = Math.min(CHUNK, codes.length - at);
      Kernels.ACTIVE.filter(
          bank, source, at, down, count + Kernels.padded(window), columns, 0, span);
      for (int wave = 0; wave < BANK; wave++) {
        Kernels.ACTIVE.filter(
            bank, columns, wave * span, across, count, products, wave * BANK * CHUNK, CHUNK);
      }
      Kernels.ACTIVE.filter(mixing, products, 0, planes, count, responses, 0, CHUNK);
      Kernels.ACTIVE.signBits(responses, 0, 8, CHUNK, count, threshold, codes, at);
    }
    return new CodeImage(width, height, stride, codes, Taps.line(labels(), 1));
  }

  @Override
  public void write(ModelOutput out) {
    out.text(KIND);
    out.integer(window);
    out.real(frequency);
    out.floats(mixing);
  }
}
