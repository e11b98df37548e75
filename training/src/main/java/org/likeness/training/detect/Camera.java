package org.likeness.training.detect;

import java.util.SplittableRandom;
import org.likeness.image.GrayImage;
import org.likeness.image.Plane;

/** Turns a rendered image into what some camera might have made of it. */
final class Camera {
  private Camera() {}

  /** The image at a random exposure, contrast and noise. */
  static GrayImage shoot(Plane light, SplittableRandom random) {
    double gamma = Seeds.logUniform(0.65, 1.55, random);
    double gain =
        random.nextInt(5) == 0 ? Seeds.logUniform(0.15, 1, random) : random.nextDouble(0.8, 1.25);
    double haze = random.nextInt(7) == 0 ? random.nextDouble(0.45) : 0;
    float noise = random.nextInt(3) == 0 ? (float) (random.nextDouble(8) * Math.sqrt(gain)) : 0;
    float[] response = new float[512];
    for (int i = 0; i < response.length; i++) {
      response[i] = (float) (255 * gain * (haze + (1 - haze) * Math.pow(i / 255.0, gamma)));
    }
    float[] values = light.values();
    byte[] pixels = new byte[light.width() * light.height()];
    for (int i = 0; i < pixels.length; i++) {
      int whole = Math.min((int) values[i], response.length - 2);
      float level = response[whole] + (values[i] - whole) * (response[whole + 1] - response[whole]);
      if (noise > 0) {
        // The number of ones among 64 random bits is nearly normal, with deviation 4.
        level += noise / 4 * (Long.bitCount(random.nextLong()) - 32);
      }
      pixels[i] = (byte) Math.max(0, Math.min((int) (level + 0.5f), 255));
    }
    return new GrayImage(light.width(), light.height(), pixels);
  }
}
