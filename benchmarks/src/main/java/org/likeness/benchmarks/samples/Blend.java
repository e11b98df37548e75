package org.likeness.benchmarks.samples;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.likeness.face.Landmarks;
import org.likeness.image.Gaussian;
import org.likeness.image.Plane;
import org.likeness.image.Point;
import org.likeness.image.Similarity;
import org.likeness.photo.Photo;
import org.likeness.training.detect.MarkedPhoto;
import org.likeness.work.Parallel;

/**
 * The average of several people's photos. Each is first bent towards the average, by its landmarks
 * and then by optical flow (Thirion's demons), so that the result has sharp features.
 */
final class Blend {
  /** The eye distance in a blend. */
  static final double EYES = 72;

  /** The point between the eyes in a blend. */
  static final Point ORIGIN = new Point(Layers.SIDE / 2.0, 142);

  private static final int SIDE = Layers.SIDE;

  private Blend() {}

  /** Blends photos. With {@code sameWay}, those that look left are mirrored first. */
  static Layers of(List<MarkedPhoto> photos, boolean sameWay) {
    List<Layers> crops = new ArrayList<>();
    List<List<Point>> shapes = new ArrayList<>();
    for (MarkedPhoto photo : photos) {
      // The features of a turned head lie off its middle, and the head is to be centred.
      Similarity pose = new Similarity(EYES, 0, ORIGIN.x() + 1.4 * EYES * photo.turn(), ORIGIN.y());
      Similarity toPhoto = pose.inverse().then(photo.landmarks().pose());
      byte[] rgb = Photo.read(photo.file()).rgb().crop(toPhoto, SIDE, SIDE).pixels();
      Layers crop = Layers.of((c, i) -> rgb[3 * i + c] & 0xff);
      Landmarks shape = photo.landmarks().moved(toPhoto.inverse());
      boolean mirrored = sameWay && photo.turn() < 0;
      crops.add(mirrored ? new Layers(crop.planes().stream().map(Plane::mirrored).toList()) : crop);
      shapes.add((mirrored ? shape.mirrored(SIDE) : shape).points());
    }
    List<Point> mean =
        IntStream.range(0, 5)
            .mapToObj(i -> Point.mean(shapes.stream().map(shape -> shape.get(i)).toList()))
            .toList();
    List<Layers> bent = Parallel.map(crops.size(), i -> bend(crops.get(i), shapes.get(i), mean));
    Layers surround = Layers.mean(bent).blurred(2.5);
    for (double detail : new double[] {5, 4, 3, 2}) {
      Plane target = texture(Layers.mean(bent), detail);
      bent = Parallel.map(bent, layers -> flow(layers, target, detail));
    }
    Layers blend = Layers.mean(bent);
    Layers soft = blend.blurred(3);
    return Layers.of(
        (c, i) -> {
          // Hair and clothes have nothing in common to sharpen, so they stay out of focus.
          int row = i / SIDE;
          double focus = oval(i % SIDE, row, 0.6, 1.1, 1.4, 3.5);
          double sharp = 1.8 * blend.at(c, i) - 0.8 * soft.at(c, i);
          return 1.15 * (focus * sharp + (1 - focus) * surround.at(c, i)) - 8;
        });
  }

  /**
   * 1 inside an oval and 0 outside, with a soft edge. It is centred {@code below} the eyes, and its
   * radii are in eye distances.
   */
  static double oval(
      double x, double y, double below, double across, double down, double hardness) {
    double u = (x - ORIGIN.x()) / EYES / across;
    double v = ((y - ORIGIN.y()) / EYES - below) / down;
    double inside = Math.clamp(hardness * (1 - Math.sqrt(u * u + v * v)), 0, 1);
    return inside * inside * (3 - 2 * inside);
  }

  /** Moves each landmark to its target, and the pixels near it along with it. */
  private static Layers bend(Layers layers, List<Point> from, List<Point> to) {
    return layers.warped(shifts(from, to, Point::x), shifts(from, to, Point::y));
  }

  private static Plane shifts(List<Point> from, List<Point> to, ToDoubleFunction<Point> axis) {
    return Layers.plane(
        i -> {
          int row = i / SIDE;
          double sum = 0;
          double total = 0.05;
          for (int p = 0; p < to.size(); p++) {
            double distance = to.get(p).distance(new Point(i % SIDE, row)) / (0.4 * EYES);
            double weight = Math.exp(-distance * distance);
            sum += weight * (axis.applyAsDouble(from.get(p)) - axis.applyAsDouble(to.get(p)));
            total += weight;
          }
          return sum / total;
        });
  }

  /** The red channel's detail at one scale, with an even contrast. Skin stands out most in red. */
  private static Plane texture(Layers layers, double detail) {
    Plane red = layers.planes().getFirst();
    float[] fine = Gaussian.blur(red, detail, detail).values();
    float[] coarse = Gaussian.blur(red, 3 * detail, 3 * detail).values();
    Plane square = Layers.plane(i -> (fine[i] - coarse[i]) * (fine[i] - coarse[i]));
    float[] energy = Gaussian.blur(square, 12, 12).values();
    return Layers.plane(i -> (fine[i] - coarse[i]) / Math.sqrt(energy[i] + 9));
  }

  private static Layers flow(Layers layers, Plane target, double detail) {
    float[] moving = texture(layers, detail).values();
    return layers.warped(
        pull(moving, target.values(), 1, detail), pull(moving, target.values(), SIDE, detail));
  }

  /** The demons' force along one axis: (t − m) ∇t / (|∇t|² + (t − m)² / reach²), smoothed. */
  private static Plane pull(float[] moving, float[] target, int axis, double detail) {
    Plane force =
        Layers.plane(
            i -> {
              if (i < SIDE || i >= target.length - SIDE) {
                return 0;
              }
              double dx = (target[i + 1] - target[i - 1]) / 2;
              double dy = (target[i + SIDE] - target[i - SIDE]) / 2;
              double gap = target[i] - moving[i];
              double damping = gap * gap / (4 * detail * detail) + 1e-3;
              return 1.8 * gap * (axis == 1 ? dx : dy) / (dx * dx + dy * dy + damping);
            });
    return Gaussian.blur(force, 3 + 1.5 * detail, 3 + 1.5 * detail);
  }
}
