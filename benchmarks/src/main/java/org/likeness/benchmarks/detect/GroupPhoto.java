package org.likeness.benchmarks.detect;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.likeness.detect.Candidate;
import org.likeness.detect.CascadeDetector;
import org.likeness.face.Landmarks;
import org.likeness.image.GrayImage;
import org.likeness.image.Plane;
import org.likeness.image.Point;
import org.likeness.image.Resampling;
import org.likeness.image.Similarity;
import org.likeness.photo.Photo;
import org.likeness.training.detect.MarkedPhoto;

/**
 * A made-up group photo: heads pasted at random places, sizes and tilts on a mosaic of face-free
 * photos. Immutable.
 */
record GroupPhoto(Photo photo, List<Landmarks> faces) {
  /** A kind of scene. Face sizes are in pixels, and their logarithm is uniform. */
  record Plan(int width, int height, int faces, double smallest, double largest) {
    static final Plan ONE_MEGAPIXEL = new Plan(1152, 868, 12, 32, 200);
    static final Plan TWELVE_MEGAPIXELS = new Plan(4000, 3000, 40, 120, 400);
  }

  private static final int TILES = 4;
  private static final double MOST_TILT = Math.toRadians(30);

  /** How far a pasted head reaches from the middle of its face, in eye distances. */
  private static final double REACH = 2.1;

  static GroupPhoto of(Plan plan, List<MarkedPhoto> people, List<Path> backdrops, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    GrayImage canvas = mosaic(plan, backdrops, random);
    List<Landmarks> faces = new ArrayList<>();
    List<Candidate> taken = new ArrayList<>();
    while (faces.size() < plan.faces()) {
      double size =
          plan.smallest() * Math.pow(plan.largest() / plan.smallest(), random.nextDouble());
      double eyes = size / CascadeDetector.BOX;
      double margin = REACH * eyes + 2;
      Point center =
          new Point(
              random.nextDouble(margin, plan.width() - margin),
              random.nextDouble(margin, plan.height() - margin));
      if (taken.stream().allMatch(c -> c.center().distance(center) > REACH * (c.eyes() + eyes))) {
        double tilt = random.nextDouble(-MOST_TILT, MOST_TILT);
        Similarity pose =
            new Similarity(eyes * Math.cos(tilt), eyes * Math.sin(tilt), 0, 0)
                .taking(Candidate.MIDDLE, center);
        faces.add(paste(people.get(random.nextInt(people.size())), pose, canvas));
        taken.add(new Candidate(center, eyes, 0));
      }
    }
    return new GroupPhoto(Photo.of(canvas), faces);
  }

  private static GrayImage mosaic(Plan plan, List<Path> backdrops, SplittableRandom random) {
    int width = plan.width() / TILES;
    int height = plan.height() / TILES;
    byte[] pixels = new byte[plan.width() * plan.height()];
    for (int tile = 0; tile < TILES * TILES; tile++) {
      GrayImage source = Photo.read(backdrops.get(random.nextInt(backdrops.size()))).gray();
      byte[] part = Resampling.resize(source, width, height).toGray().pixels();
      int corner = tile / TILES * height * plan.width() + tile % TILES * width;
      for (int y = 0; y < height; y++) {
        System.arraycopy(part, y * width, pixels, corner + y * plan.width(), width);
      }
    }
    return new GrayImage(plan.width(), plan.height(), pixels);
  }

  /** Pastes an oval with a soft edge around the head, and returns where its landmarks went. */
  private static Landmarks paste(MarkedPhoto person, Similarity pose, GrayImage canvas) {
    Point center = pose.apply(Candidate.MIDDLE);
    int side = (int) (2 * REACH * pose.scale());
    int left = (int) center.x() - side / 2;
    int top = (int) center.y() - side / 2;
    Similarity toFace = new Similarity(1, 0, left, top).then(pose.inverse());
    Plane head =
        Resampling.warp(
            Photo.read(person.file()).gray(), toFace.then(person.landmarks().pose()), side, side);
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        Point point = toFace.apply(new Point(x + 0.5, y + 0.5));
        double share =
            Math.clamp(8 * (1 - Math.hypot(point.x() / 1.45, (point.y() - 0.35) / 1.9)), 0, 1);
        double level = share * head.at(x, y) + (1 - share) * canvas.at(left + x, top + y);
        canvas.pixels()[(top + y) * canvas.width() + left + x] = (byte) Math.round(level);
      }
    }
    return person.landmarks().moved(person.landmarks().pose().inverse().then(pose));
  }
}
