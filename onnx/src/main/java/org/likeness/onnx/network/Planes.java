package org.likeness.onnx.network;

import org.likeness.photo.RgbImage;

/**
 * An image as a network takes it: three planes of floats, row by row. The array is shared, not
 * copied: it is safe to use from several threads as long as nobody writes to it.
 */
public record Planes(int width, int height, float[] values) {
  /** The blue, green and red levels, from 0 to 255, padded with black to a size. */
  public static Planes bgr(RgbImage image, int width, int height) {
    float[] values = new float[3 * width * height];
    byte[] pixels = image.pixels();
    int area = width * height;
    for (int y = 0, from = 0; y < image.height(); y++) {
      for (int at = y * width; at < y * width + image.width(); at++, from += 3) {
        values[at] = pixels[from + 2] & 0xff;
        values[area + at] = pixels[from + 1] & 0xff;
        values[2 * area + at] = pixels[from] & 0xff;
      }
    }
    return new Planes(width, height, values);
  }

  /** The red, green and blue levels, each less its mean and over its deviation. */
  public static Planes rgb(RgbImage image, float[] means, float[] deviations) {
    int area = image.width() * image.height();
    float[] values = new float[3 * area];
    for (int plane = 0; plane < 3; plane++) {
      float scale = 1 / deviations[plane];
      for (int i = 0; i < area; i++) {
        values[plane * area + i] = ((image.pixels()[3 * i + plane] & 0xff) - means[plane]) * scale;
      }
    }
    return new Planes(image.width(), image.height(), values);
  }
}
