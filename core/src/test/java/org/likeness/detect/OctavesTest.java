package org.likeness.detect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.image.GrayImage;
import org.likeness.image.Plane;
import org.likeness.image.Point;
import org.likeness.image.Resampling;
import org.likeness.image.Similarity;

class OctavesTest {
  private static final GrayImage NOISE = Textures.noise(203, 151);

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 4})
  void wholeStepsAverageSquaresOfPixels(int factor) {
    int[] tones = new Octaves(NOISE).patch(new Similarity(factor, 0, 8, 16), 20);

    GrayImage expected = NOISE.window(8, 16, 20, 20, factor);
    for (int i = 0; i < tones.length; i++) {
      assertThat((double) tones[i])
          .isCloseTo(Textures.tone(expected.at(i % 20, i / 20)), within(2.5));
    }
  }

  @Test
  void turnedPatchesAgreeWithResamplingAcrossTheEdge() {
    Similarity toPhoto = new Similarity(0.7, 0.4, 190, -6);
    int[] tones = new Octaves(NOISE).patch(toPhoto, 40);

    Plane expected = Resampling.warp(NOISE, toPhoto, 40, 40);
    for (int i = 0; i < tones.length; i++) {
      assertThat((double) tones[i]).isCloseTo(Textures.tone(expected.values()[i]), within(5.0));
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.75, 1.5, 3, 9})
  void aGridIsAnUprightPatchAtSevenBits(double step) {
    Octaves octaves = new Octaves(NOISE);
    byte[] grid = new byte[30 * 30];
    octaves.grid(new Point(-4 + step / 2, 130 + step / 2), step, 30, 30, grid);

    int[] patch = octaves.patch(new Similarity(step, 0, -4, 130), 30);
    for (int i = 0; i < grid.length; i++) {
      assertThat((int) grid[i]).isEqualTo(patch[i] / 2);
    }
  }
}
