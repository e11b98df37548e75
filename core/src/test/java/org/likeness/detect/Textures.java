package org.likeness.detect;

import java.util.Random;
import org.likeness.image.GrayImage;

/** Seeded images for tests. */
final class Textures {
  private Textures() {}

  static GrayImage noise(int width, int height) {
    byte[] pixels = new byte[width * height];
    new Random(31L * width + height).nextBytes(pixels);
    return new GrayImage(width, height, pixels);
  }

  /** The tone of a grey level, by its formula. */
  static double tone(double level) {
    return 255 * Math.log1p(level / 24) / Math.log1p(1023 / 96.0);
  }
}
