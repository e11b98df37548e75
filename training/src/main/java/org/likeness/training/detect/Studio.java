package org.likeness.training.detect;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.likeness.detect.Candidate;
import org.likeness.detect.Octaves;
import org.likeness.face.Landmarks;
import org.likeness.image.Gaussian;
import org.likeness.image.GrayImage;
import org.likeness.image.Plane;
import org.likeness.image.Point;
import org.likeness.image.Resampling;
import org.likeness.image.Similarity;

/** Makes varied scenes from a few photos. Immutable and thread-safe. */
final class Studio {
  /** A photo, and the landmarks of its face. */
  record Portrait(GrayImage image, Landmarks landmarks) {}

  private static final double MOST_TILT = Math.toRadians(38);

  /** How far a scene reaches from the middle of its face, in eye distances. */
  private static final double REACH = 2;

  private final List<GrayImage> backdrops;
  private final List<Lamp> lamps;

  Studio(List<GrayImage> backdrops, SplittableRandom random) {
    this.backdrops = backdrops;
    lamps = Seeds.map(300, random, (_, own) -> new Lamp(own));
  }

  /** The face at a random size and tilt, perhaps relit, blurred, cut by the frame or pasted. */
  Scene face(Portrait portrait, SplittableRandom random) {
    double eyes = random.nextInt(4) == 0 ? random.nextDouble(9, 18) : random.nextDouble(18, 38);
    // Left, top, right and bottom.
    double[] reach = {REACH, REACH, REACH, REACH};
    int framing = random.nextInt(8);
    if (framing == 0) {
      Arrays.setAll(reach, _ -> random.nextDouble(0.8, 1.35));
    } else if (framing == 1) {
      reach[random.nextInt(4)] = random.nextDouble(0.65, 1.3);
    }
    double tilt =
        framing == 0 || random.nextBoolean()
            ? random.nextGaussian(0, 0.13)
            : random.nextDouble(-MOST_TILT, MOST_TILT);
    Similarity pose =
        new Similarity(eyes * Math.cos(tilt), eyes * Math.sin(tilt), 0, 0)
            .taking(Candidate.MIDDLE, new Point(reach[0] * eyes, reach[1] * eyes));
    int width = (int) ((reach[0] + reach[2]) * eyes);
    int height = (int) ((reach[1] + reach[3]) * eyes);
    Similarity toPortrait = pose.inverse().then(portrait.landmarks().pose());
    Plane plane = Resampling.warp(portrait.image(), toPortrait, width, height);
    if (random.nextInt(4) == 0) {
      relight(plane, pose.inverse(), Seeds.pick(lamps, random));
    }
    if (random.nextInt(3) == 0) {
      paste(plane, pose.inverse(), random);
    }
    if (random.nextInt(7) == 0) {
      double blur = eyes * 0.075;
      plane = Gaussian.blur(plane, random.nextDouble(blur), random.nextDouble(blur));
    }
    return shoot(plane, portrait.landmarks().moved(toPortrait.inverse()), random);
  }

  /**
   * The head and chest of a portrait, whose parts are the clutter that is most often near faces.
   */
  Scene person(Portrait portrait, SplittableRandom random) {
    Similarity toPortrait =
        turn(random.nextGaussian(0, 0.25))
            .taking(new Point(70, 90), Candidate.of(portrait.landmarks()).center());
    Plane plane = Resampling.warp(portrait.image(), toPortrait, 140, 210);
    return shoot(plane, portrait.landmarks().moved(toPortrait.inverse()), random);
  }

  /** A face-free photo: stretched, turned by any angle or a right one, and perhaps inverted. */
  Scene clutter(SplittableRandom random) {
    GrayImage original = Seeds.pick(backdrops, random);
    double stretch = Seeds.logUniform(0.8, 1.25, random);
    GrayImage photo =
        Resampling.resize(
                original, (int) (original.width() * stretch), (int) (original.height() / stretch))
            .toGray();
    int quarters = random.nextInt(4);
    double angle =
        quarters * Math.PI / 2 + (random.nextBoolean() ? 0 : random.nextDouble(-0.7, 0.7));
    int width = quarters % 2 == 0 ? photo.width() : photo.height();
    int height = quarters % 2 == 0 ? photo.height() : photo.width();
    Point middle = new Point(photo.width() / 2.0, photo.height() / 2.0);
    Similarity toPhoto = turn(angle).taking(new Point(width / 2.0, height / 2.0), middle);
    Plane plane = Resampling.warp(photo, toPhoto, width, height);
    if (random.nextInt(4) == 0) {
      for (int i = 0; i < width * height; i++) {
        plane.values()[i] = Math.max(0, 255 - plane.values()[i]);
      }
    }
    return new Scene(
        new Octaves(Camera.shoot(random.nextBoolean() ? plane.mirrored() : plane, random)), null);
  }

  private static Similarity turn(double angle) {
    return new Similarity(Math.cos(angle), Math.sin(angle), 0, 0);
  }

  private static Scene shoot(Plane plane, Landmarks face, SplittableRandom random) {
    boolean mirrored = random.nextBoolean();
    return new Scene(
        new Octaves(Camera.shoot(mirrored ? plane.mirrored() : plane, random)),
        mirrored ? face.mirrored(plane.width()) : face);
  }

  private static void relight(Plane plane, Similarity toFace, Lamp lamp) {
    for (int y = 0, at = 0; y < plane.height(); y++) {
      for (int x = 0; x < plane.width(); x++, at++) {
        plane.values()[at] *= lamp.gain(toFace.apply(new Point(x + 0.5, y + 0.5)));
      }
    }
  }

  /** Replaces what lies outside an oval around the head by part of a backdrop. */
  private void paste(Plane plane, Similarity toFace, SplittableRandom random) {
    GrayImage backdrop = Seeds.pick(backdrops, random);
    int left = random.nextInt(Math.max(1, backdrop.width() - plane.width()));
    int top = random.nextInt(Math.max(1, backdrop.height() - plane.height()));
    GrayImage part = backdrop.window(left, top, plane.width(), plane.height(), 1);
    double across = random.nextDouble(1.05, 1.6);
    double down = across * random.nextDouble(1.25, 1.5);
    double hardness = random.nextDouble(3, 15);
    for (int y = 0, at = 0; y < plane.height(); y++) {
      for (int x = 0; x < plane.width(); x++, at++) {
        Point point = toFace.apply(new Point(x + 0.5, y + 0.5));
        double u = point.x() / across;
        double v = (point.y() - 0.3) / down;
        float share = (float) ((u * u + v * v - 1) * hardness + 0.5);
        if (share > 0) {
          plane.values()[at] += Math.min(share, 1) * (part.at(x, y) - plane.values()[at]);
        }
      }
    }
  }
}
