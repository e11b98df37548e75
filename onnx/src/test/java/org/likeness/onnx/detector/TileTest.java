package org.likeness.onnx.detector;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.likeness.face.Box;

class TileTest {
  @Test
  void someTileOwnsEachFaceAndShowsMostOfIt() {
    SplittableRandom random = new SplittableRandom(1);
    for (int round = 0; round < 2000; round++) {
      int width = random.nextInt(300, 6000);
      int height = random.nextInt(300, 6000);
      int factor = random.nextInt(1, 5);
      int side = (int) Math.exp(random.nextDouble(Math.log(64), Math.log(Math.min(width, height))));
      Box face = new Box(random.nextInt(width - side), random.nextInt(height - side), side, side);
      assertThat(Tile.covering(width, height, factor))
          .anyMatch(
              tile ->
                  tile.owns(face, width, height)
                      && side <= Tile.LARGEST_FACE * tile.factor()
                      && area(tile).intersection(face) > 0.85 * face.area());
    }
  }

  private static Box area(Tile tile) {
    double factor = tile.factor();
    return new Box(
        factor * tile.left(), factor * tile.top(), factor * tile.width(), factor * tile.height());
  }
}
