package org.likeness.training.augment;

import java.util.random.RandomGenerator;
import org.likeness.face.FaceImage;
import org.likeness.face.Landmarks;
import org.likeness.image.Gaussian;
import org.likeness.image.GrayImage;
import org.likeness.image.Plane;
import org.likeness.image.Point;
import org.likeness.image.Similarity;
import org.likeness.photo.Photo;

/**
 * A face as another camera might have taken it: cut tight, before a plain wall, blurred or
 * sharpened, lit from one side, noisy, with its landmarks a little off. Learning from such copies
 * keeps a model from taking what one camera does to everybody for a likeness.
 */
public final class WorseCopy {
  private WorseCopy() {}

  /** A grey copy with a random few of those faults. */
  public static FaceImage of(FaceImage original, RandomGenerator random) {
    FaceImage face = original.compact();
    Landmarks landmarks = face.landmarks();
    if (landmarks == null) {
      return face;
    }
    Similarity pose = landmarks.pose();
    double eyes = pose.scale();
    Plane image = Plane.of(face.photo().gray());
    if (random.nextDouble() < 0.3) {
      plainWall(image, pose.inverse(), random);
    }
    if (random.nextDouble() < 0.4) {
      relight(image, pose, random);
    }
    double focus = random.nextDouble();
    if (focus < 0.55) {
      double deviation = eyes * random.nextDouble(0.012, 0.04);
      mix(
          image,
          Gaussian.blur(image, deviation, deviation),
          focus < 0.25 ? 1 : (float) -random.nextDouble(0.5, 2));
    }
    if (random.nextDouble() < 0.4) {
      float noise = random.nextFloat(3, 16);
      for (int i = 0; i < image.width() * image.height(); i++) {
        image.values()[i] += noise * (random.nextFloat() - 0.5f);
      }
    }
    Landmarks moved =
        Landmarks.of(
            landmarks.points().stream()
                .map(
                    p ->
                        new Point(
                            p.x() + 0.015 * eyes * random.nextGaussian(),
                            p.y() + 0.015 * eyes * random.nextGaussian()))
                .toList());
    return random.nextDouble() < 0.35
        ? cutTight(image.toGray(), moved, random)
        : new FaceImage(Photo.of(image.toGray()), moved);
  }

  private static void plainWall(Plane image, Similarity toMean, RandomGenerator random) {
    double across = random.nextDouble(1.2, 1.6);
    double down = random.nextDouble(1.75, 2.1);
    float wall = random.nextFloat(10, 245);
    for (int y = 0, i = 0; y < image.height(); y++) {
      for (int x = 0; x < image.width(); x++, i++) {
        Point p = toMean.apply(new Point(x, y));
        double u = p.x() / across;
        double v = (p.y() - 0.25) / down;
        image.values()[i] +=
            (float) Math.min(1, Math.max(0, 8 * (u * u + v * v - 1))) * (wall - image.values()[i]);
      }
    }
  }

  private static void relight(Plane image, Similarity pose, RandomGenerator random) {
    double gamma = Math.exp(0.3 * random.nextGaussian());
    float[] curve = new float[256];
    for (int level = 0; level < 256; level++) {
      curve[level] = (float) (255 * Math.pow(level / 255.0, gamma));
    }
    double slope = 0.7 * random.nextGaussian() / pose.scale();
    double brightness = random.nextDouble(0.5, 1.15);
    for (int x = 0; x < image.width(); x++) {
      float gain = (float) (brightness * (1 + 0.7 * Math.tanh(slope * (x - pose.dx()))));
      for (int i = x; i < image.width() * image.height(); i += image.width()) {
        image.values()[i] = gain * curve[(int) image.values()[i]];
      }
    }
  }

  private static void mix(Plane image, Plane other, float share) {
    for (int i = 0; i < image.width() * image.height(); i++) {
      image.values()[i] += share * (other.values()[i] - image.values()[i]);
    }
  }

  private static FaceImage cutTight(GrayImage image, Landmarks landmarks, RandomGenerator random) {
    Similarity pose = landmarks.pose();
    double half = pose.scale() * random.nextDouble(0.8, 1.5);
    int left = (int) (pose.dx() - half);
    int top = (int) (pose.dy() - half * random.nextDouble(0.55, 1.1));
    int bottom = (int) (pose.dy() + pose.scale() * random.nextDouble(1.35, 2));
    return new FaceImage(
        Photo.of(image.window(left, top, (int) (2 * half) + 1, bottom - top + 1, 1)),
        landmarks.moved(new Similarity(1, 0, -left, -top)));
  }
}
