package org.likeness.training.augment;

import org.likeness.align.Anchor;
import org.likeness.align.Crop;
import org.likeness.face.Landmarks;
import org.likeness.image.Point;
import org.likeness.image.Similarity;
import org.likeness.photo.Photo;
import org.likeness.photo.RgbImage;

/** An aligned colour copy of a face, large enough for every place that a recipe describes. */
record Portrait(RgbImage image, Landmarks landmarks) {
  static final Crop CROP = new Crop(160, 176, 40, new Point(0, 0.35), Anchor.FACE);

  static Portrait of(Photo photo, Landmarks landmarks) {
    Similarity toPhoto = CROP.toPhoto(landmarks);
    return new Portrait(
        photo.rgb().crop(toPhoto, CROP.width(), CROP.height()), landmarks.moved(toPhoto.inverse()));
  }

  /** How far the head is turned: the nose's offset from between the eyes, in pixels. */
  double turn() {
    return landmarks.nose().x() - (landmarks.leftEye().x() + landmarks.rightEye().x()) / 2;
  }

  /** The mean of a channel over the middle of the face. */
  double tone(int channel) {
    double sum = 1;
    for (int y = 70; y < 120; y += 5) {
      for (int x = 60; x < 100; x += 4) {
        sum += image.pixels()[3 * (y * image.width() + x) + channel] & 0xff;
      }
    }
    return sum / 100;
  }

  /** Adds the colour at a pixel position, times each channel's weight, to {@code sum}. */
  void add(float x, float y, float[] weights, float share, float[] sum) {
    int width = image.width();
    int left = Math.min(Math.max((int) x, 0), width - 2);
    int top = Math.min(Math.max((int) y, 0), image.height() - 2);
    float across = x < left ? 0 : x > left + 1 ? 1 : x - left;
    float down = y < top ? 0 : y > top + 1 ? 1 : y - top;
    byte[] pixels = image.pixels();
    for (int c = 0, at = 3 * (top * width + left); c < 3; c++, at++) {
      float upper = (1 - across) * (pixels[at] & 0xff) + across * (pixels[at + 3] & 0xff);
      float lower =
          (1 - across) * (pixels[at + 3 * width] & 0xff)
              + across * (pixels[at + 3 * width + 3] & 0xff);
      sum[c] += share * weights[c] * (upper + down * (lower - upper));
    }
  }
}
