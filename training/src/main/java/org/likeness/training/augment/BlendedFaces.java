package org.likeness.training.augment;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import org.likeness.error.LikenessException;
import org.likeness.face.FaceImage;
import org.likeness.face.Landmarks;
import org.likeness.image.Point;
import org.likeness.photo.Photo;
import org.likeness.photo.RgbImage;
import org.likeness.work.Parallel;

/**
 * An endless supply of made-up faces: two real ones with a like turn of the head, one of them
 * perhaps mirrored, laid over each other by their landmarks, blended through a smooth mask and
 * gently warped. Only a teacher can say whom they look like. Immutable and thread-safe.
 */
public final class BlendedFaces {
  private static final int WIDTH = Portrait.CROP.width();
  private static final int HEIGHT = Portrait.CROP.height();

  /** Portraits kept, at most. Each takes 84 kB. */
  private static final int MOST = 8000;

  /** From the least turned head to the most, whichever way. */
  private final List<Portrait> portraits;

  /** Blends of these faces. Those without landmarks are left out. */
  public BlendedFaces(List<FaceImage> faces) {
    List<FaceImage> marked =
        faces.stream().filter(face -> face.landmarks() != null).limit(MOST).toList();
    if (marked.isEmpty()) {
      throw new LikenessException(
          "Blending needs faces with landmarks. Use the default recipe, or set teacher.blends=0.");
    }
    portraits =
        Parallel.map(
                marked, face -> Portrait.of(face.photo(), Objects.requireNonNull(face.landmarks())))
            .stream()
            .sorted(Comparator.comparingDouble(portrait -> Math.abs(portrait.turn())))
            .toList();
  }

  /** A new face. */
  public FaceImage next(RandomGenerator random) {
    int index = random.nextInt(portraits.size());
    int reach = Math.max(2, portraits.size() / 12);
    Portrait first = portraits.get(index);
    Portrait second =
        portraits.get(
            random.nextInt(
                Math.max(0, index - reach), Math.min(portraits.size(), index + reach + 1)));
    boolean mirror = first.turn() * second.turn() < 0;
    Landmarks theirs = mirror ? second.landmarks().mirrored(WIDTH) : second.landmarks();

    SmoothField mask =
        new SmoothField(
            WIDTH, HEIGHT, random.nextInt(24, 48), _ -> 0.5 + 1.2 * random.nextGaussian());
    SmoothField warpX = warp(random, p -> p.x() - WIDTH / 2.0);
    SmoothField warpY = warp(random, p -> p.y() - HEIGHT / 2.0);
    List<SmoothField> fields =
        List.of(
            mask,
            warpX,
            warpY,
            shift(first.landmarks(), theirs, Point::x),
            shift(first.landmarks(), theirs, Point::y));
    Landmarks landmarks =
        Landmarks.of(
            first.landmarks().points().stream()
                .map(p -> new Point(p.x() - warpX.at(p), p.y() - warpY.at(p)))
                .toList());
    return new FaceImage(Photo.of(paint(first, second, mirror, fields)), landmarks);
  }

  private static RgbImage paint(
      Portrait first, Portrait second, boolean mirror, List<SmoothField> fields) {
    float[] own = {1, 1, 1};
    float[] toned = new float[3];
    for (int c = 0; c < 3; c++) {
      toned[c] = (float) Math.clamp(first.tone(c) / second.tone(c), 0.5, 2);
    }
    byte[] pixels = new byte[3 * WIDTH * HEIGHT];
    float[][] rows = new float[fields.size()][WIDTH];
    float[] sum = new float[3];
    for (int y = 0, at = 0; y < HEIGHT; y++) {
      for (int f = 0; f < rows.length; f++) {
        fields.get(f).row(y, rows[f]);
      }
      for (int x = 0; x < WIDTH; x++) {
        float share = rows[0][x] < 0 ? 0 : rows[0][x] > 1 ? 1 : rows[0][x];
        float across = x + rows[1][x];
        float down = y + rows[2][x];
        if (share < 1) {
          first.add(across, down, own, 1 - share, sum);
        }
        if (share > 0) {
          second.add(
              mirror ? WIDTH - 1 - across - rows[3][x] : across + rows[3][x],
              down + rows[4][x],
              toned,
              share,
              sum);
        }
        for (int c = 0; c < 3; c++) {
          pixels[at++] = (byte) Math.min(255, (int) (sum[c] + 0.5f));
          sum[c] = 0;
        }
      }
    }
    return new RgbImage(WIDTH, HEIGHT, pixels);
  }

  /** A stretch along one axis, with bumps of a pixel or two. */
  private static SmoothField warp(RandomGenerator random, ToDoubleFunction<Point> fromMiddle) {
    double stretch = 0.03 * random.nextGaussian();
    return new SmoothField(
        WIDTH,
        HEIGHT,
        random.nextInt(20, 36),
        p -> stretch * fromMiddle.applyAsDouble(p) + 1.3 * random.nextGaussian());
  }

  /** The move along one axis that takes each landmark to its peer, fading with the distance. */
  private static SmoothField shift(Landmarks from, Landmarks to, ToDoubleFunction<Point> axis) {
    List<Point> start = from.points();
    List<Point> end = to.points();
    return new SmoothField(
        WIDTH,
        HEIGHT,
        10,
        p -> {
          double sum = 0;
          double total = 1e-7;
          for (int i = 0; i < start.size(); i++) {
            double spread = Math.pow(p.distance(start.get(i)), 2) + 30;
            sum +=
                (axis.applyAsDouble(end.get(i)) - axis.applyAsDouble(start.get(i)))
                    / (spread * spread);
            total += 1 / (spread * spread);
          }
          return sum / total;
        });
  }
}
