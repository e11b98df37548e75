package org.likeness.photo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.likeness.image.GrayImage;
import org.likeness.image.Point;
import org.likeness.image.Similarity;

class RgbImageTest {
  @Test
  void eachChannelOfAWindowIsTheGreyWindowOfThatChannel() {
    SplittableRandom random = new SplittableRandom(1);
    byte[] pixels = new byte[3 * 20 * 15];
    random.nextBytes(pixels);
    RgbImage image = new RgbImage(20, 15, pixels);
    for (int round = 0; round < 500; round++) {
      int left = random.nextInt(-25, 25);
      int top = random.nextInt(-5, 20);
      int columns = random.nextInt(1, 8);
      int factor = random.nextInt(1, 5);
      RgbImage window = image.window(left, top, columns, 3, factor);
      for (int channel = 0; channel < 3; channel++) {
        assertThat(channel(window, channel).pixels())
            .isEqualTo(channel(image, channel).window(left, top, columns, 3, factor).pixels());
      }
    }
  }

  @Test
  void aCropIsTheMeanOfBilinearSamples() {
    SplittableRandom random = new SplittableRandom(2);
    byte[] pixels = new byte[3 * 20 * 15];
    random.nextBytes(pixels);
    RgbImage image = new RgbImage(20, 15, pixels);
    for (int round = 0; round < 300; round++) {
      Similarity toSource =
          new Similarity(
              random.nextDouble(-3, 3),
              random.nextDouble(-2, 2),
              random.nextDouble(-5, 25),
              random.nextDouble(-5, 20));
      int side = (int) Math.max(1, Math.round(toSource.scale()));
      double sum = 0;
      for (int i = 0; i < side; i++) {
        for (int j = 0; j < side; j++) {
          sum +=
              bilinear(
                  channel(image, round % 3),
                  toSource.apply(new Point(3 + (i + 0.5) / side, 2 + (j + 0.5) / side)));
        }
      }
      int level = channel(image.crop(toSource, 5, 4), round % 3).at(3, 2);
      assertThat(Math.abs(level - sum / (side * side))).isLessThan(4.5);
    }
    assertThat(image.crop(new Similarity(1, 0, 0, 0), 20, 15).pixels()).isEqualTo(pixels);
  }

  private static double bilinear(GrayImage image, Point at) {
    double x = Math.clamp(at.x() - 0.5, 0, image.width() - 1);
    double y = Math.clamp(at.y() - 0.5, 0, image.height() - 1);
    double sum = 0;
    for (int row = 0; row < image.height(); row++) {
      for (int column = 0; column < image.width(); column++) {
        sum +=
            image.at(column, row)
                * Math.max(0, 1 - Math.abs(column - x))
                * Math.max(0, 1 - Math.abs(row - y));
      }
    }
    return sum;
  }

  private static GrayImage channel(RgbImage image, int channel) {
    byte[] levels = new byte[image.width() * image.height()];
    for (int i = 0; i < levels.length; i++) {
      levels[i] = image.pixels()[3 * i + channel];
    }
    return new GrayImage(image.width(), image.height(), levels);
  }
}
