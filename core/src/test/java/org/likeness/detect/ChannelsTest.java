package org.likeness.detect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.likeness.image.Point;

class ChannelsTest {
  private static final int SIDE = Channels.SIDE;

  private final Octaves photo = new Octaves(Textures.noise(90, 70));

  @Test
  void planesFollowTheirDefinitions() {
    byte[] window = new Channels(photo, new Point(40, 30), 1.25, 1, 1).window(0);

    int wide = SIDE + 2;
    byte[] tones = new byte[wide * wide];
    photo.grid(new Point(30, 20), 1.25, wide, wide, tones);
    IntUnaryOperator tone = i -> tones[i];
    List<IntUnaryOperator> planes =
        List.of(
            tone,
            smoothed(smoothed(tone, wide), wide),
            smoothed(i -> Math.abs(tones[i] - tones[i + wide]), wide),
            smoothed(i -> Math.abs(tones[i] - tones[i + 1]), wide));
    for (int i = 0; i < window.length; i++) {
      int at = i / SIDE % SIDE * wide + i % SIDE;
      assertThat((int) window[i]).isEqualTo(planes.get(i / (SIDE * SIDE)).applyAsInt(at));
    }
  }

  @Test
  void aWindowIsTheSameAloneAndInABlock() {
    Channels block = new Channels(photo, new Point(1, 1), 1.25, 53, 41);

    for (int window = 0; window < block.span(); window++) {
      if (block.has(window)) {
        Point center = block.candidate(window, 0).center();
        assertThat(block.window(window))
            .isEqualTo(new Channels(photo, center, 1.25, 1, 1).window(0));
      }
    }
  }

  private static IntUnaryOperator smoothed(IntUnaryOperator plane, int stride) {
    IntUnaryOperator across = i -> (plane.applyAsInt(i) + plane.applyAsInt(i + 1) + 1) / 2;
    return i -> (across.applyAsInt(i) + across.applyAsInt(i + stride)) / 2;
  }
}
