package org.likeness.photo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.likeness.image.GrayImage;

class RgbWindowTest {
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

  private static GrayImage channel(RgbImage image, int channel) {
    byte[] levels = new byte[image.width() * image.height()];
    for (int i = 0; i < levels.length; i++) {
      levels[i] = image.pixels()[3 * i + channel];
    }
    return new GrayImage(image.width(), image.height(), levels);
  }
}
