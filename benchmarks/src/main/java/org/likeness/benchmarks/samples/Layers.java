package org.likeness.benchmarks.samples;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.likeness.image.Gaussian;
import org.likeness.image.Plane;

/** A square picture as red, green and blue planes. Treated as immutable. */
record Layers(List<Plane> planes) {
  /** The width and height. */
  static final int SIDE = 320;

  /** The picture whose channel c at pixel i is {@code level(c, i)}. */
  static Layers of(Levels levels) {
    return new Layers(IntStream.range(0, 3).mapToObj(c -> plane(i -> levels.at(c, i))).toList());
  }

  /** The value of a channel at a pixel. */
  interface Levels {
    double at(int channel, int pixel);
  }

  static Plane plane(IntToDoubleFunction value) {
    float[] values = new float[SIDE * SIDE];
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) value.applyAsDouble(i);
    }
    return new Plane(SIDE, SIDE, values);
  }

  static Layers mean(List<Layers> all) {
    return of((c, i) -> all.stream().mapToDouble(layers -> layers.at(c, i)).sum() / all.size());
  }

  float at(int channel, int pixel) {
    return planes.get(channel).values()[pixel];
  }

  Layers blurred(double deviation) {
    return new Layers(planes.stream().map(p -> Gaussian.blur(p, deviation, deviation)).toList());
  }

  /** The picture in which each pixel comes from its own position plus these shifts. */
  Layers warped(Plane across, Plane down) {
    return of(
        (c, i) -> {
          int row = i / SIDE;
          double x = Math.clamp(i % SIDE + across.values()[i], 0, SIDE - 1.001);
          double y = Math.clamp(row + down.values()[i], 0, SIDE - 1.001);
          int at = ((int) y) * SIDE + (int) x;
          double u = x - (int) x;
          double v = y - (int) y;
          return (1 - v) * ((1 - u) * at(c, at) + u * at(c, at + 1))
              + v * ((1 - u) * at(c, at + SIDE) + u * at(c, at + SIDE + 1));
        });
  }
}
