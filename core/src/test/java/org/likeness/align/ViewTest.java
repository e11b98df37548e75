package org.likeness.align;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.face.FaceImage;
import org.likeness.face.Landmarks;
import org.likeness.image.GrayImage;
import org.likeness.image.Plane;
import org.likeness.image.Point;
import org.likeness.image.WeightedPlane;
import org.likeness.photo.Photo;

/** Views of a painted head, which a camera sees from any side. */
class ViewTest {
  private static final int SIZE = 200;
  private static final double EYES = 50;
  private static final Crop HALF = new Crop(32, 48, 40, new Point(-0.45, 0.5), Anchor.FACE);
  private static final View FRONTAL = new View(HALF, null, View.Sides.FRONTAL);
  private static final View MIRRORED = new View(HALF, null, View.Sides.MIRRORED);

  /**
   * Seen from above, the face is part of a circle, and the eyes lie at depth 0 in their sockets.
   */
  private static double depth(double x) {
    return Math.sqrt(1.5 * 1.5 - x * x) - 1.3;
  }

  private static FaceImage head(double degrees) {
    double angle = Math.toRadians(degrees);
    DoubleBinaryOperator column =
        (x, z) -> 100 + EYES * (x * Math.cos(angle) + z * Math.sin(angle));
    byte[] pixels = new byte[SIZE * SIZE];
    for (double x = -1.2; x < 1.2; x += 0.002) {
      for (int row = 0; row < SIZE; row++) {
        double paint = Math.sin(9 * x + 1) * Math.cos(row / 7.0) + Math.sin(14 * x);
        pixels[row * SIZE + (int) column.applyAsDouble(x, depth(x))] = (byte) (128 + 50 * paint);
      }
    }
    List<Point> points = new ArrayList<>();
    for (Point p : Landmarks.MEAN.points()) {
      double z = p.equals(Landmarks.MEAN.nose()) ? 0.5 : p.y() == 0 ? 0 : depth(p.x());
      points.add(new Point(column.applyAsDouble(p.x(), z), 70 + EYES * p.y()));
    }
    return new FaceImage(Photo.of(new GrayImage(SIZE, SIZE, pixels)), Landmarks.of(points));
  }

  private static double gap(Plane a, Plane b, DoubleUnaryOperator tone) {
    return IntStream.range(0, a.width() * a.height())
        .mapToDouble(
            i -> Math.abs(tone.applyAsDouble(a.values()[i]) - tone.applyAsDouble(b.values()[i])))
        .average()
        .orElseThrow();
  }

  @Test
  void aHeadThatFacesTheCameraGivesTheRootsOfTheFlatView() {
    List<WeightedPlane> frontal = FRONTAL.of(head(0));
    List<WeightedPlane> flat = MIRRORED.of(head(0));
    for (int side = 0; side < 2; side++) {
      assertThat(frontal.get(side).weight()).isCloseTo(1, within(1e-6f));
      for (int i = 0; i < HALF.width() * HALF.height(); i++) {
        float root = frontal.get(side).image().values()[i];
        assertThat(root * root / 255).isCloseTo(flat.get(side).image().values()[i], within(0.1f));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {-25, -12, 12, 25})
  void aTurnedHeadLooksMoreAsItDoesFromTheFront(double degrees) {
    for (int side = 0; side < 2; side++) {
      double frontal =
          gap(
              FRONTAL.of(head(degrees)).get(side).image(),
              FRONTAL.of(head(0)).get(side).image(),
              root -> root * root / 255);
      double flat =
          gap(
              MIRRORED.of(head(degrees)).get(side).image(),
              MIRRORED.of(head(0)).get(side).image(),
              level -> level);
      assertThat(frontal).isLessThan(0.75 * flat);
    }
  }

  @Test
  void theSideTowardTheCameraCountsMore() {
    List<WeightedPlane> sides = FRONTAL.of(head(25));
    assertThat(sides.getFirst().weight()).isGreaterThan(1.3f);
    assertThat(sides.getFirst().weight() + sides.getLast().weight()).isCloseTo(2, within(1e-6f));
  }

  @Test
  void aMirrorSwapsTheSides() {
    FaceImage face = head(20);
    FaceImage mirrored =
        new FaceImage(
            Photo.of(Plane.of(face.photo().gray()).mirrored().toGray()),
            face.landmarks().mirrored(SIZE));
    WeightedPlane left = FRONTAL.of(face).getFirst();
    WeightedPlane right = FRONTAL.of(mirrored).getLast();
    assertThat(right.weight()).isCloseTo(left.weight(), within(1e-6f));
    assertThat(gap(left.image(), right.image(), root -> root)).isLessThan(0.01);
  }
}
