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
    for (int plane = 0; plane < 3; plane++) {
      for (int y = 0; y < image.height(); y++) {
        int from = 3 * y * image.width() + 2 - plane;
        copy(image.pixels(), from, values, (plane * height + y) * width, image.width(), 0, 1);
      }
    }
    return new Planes(width, height, values);
  }

  /** The red, green and blue levels, each less its mean and over its deviation. */
  public static Planes rgb(RgbImage image, float[] means, float[] deviations) {
    int area = image.width() * image.height();
    float[] values = new float[3 * area];
    for (int plane = 0; plane < 3; plane++) {
      copy(image.pixels(), plane, values, plane * area, area, means[plane], 1 / deviations[plane]);
    }
    return new Planes(image.width(), image.height(), values);
  }

  private static void copy(
      byte[] pixels, int from, float[] values, int at, int count, float mean, float scale) {
    for (int i = 0; i < count; i++) {
      values[at + i] = ((pixels[from + 3 * i] & 0xff) - mean) * scale;
    }
  }
}
