package org.likeness.gallery;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.stream.IntStream;
import org.likeness.FaceModel;
import org.likeness.ModelParts;
import org.likeness.Provenance;
import org.likeness.face.Box;
import org.likeness.face.Face;
import org.likeness.face.FaceDetector;
import org.likeness.face.FaceImage;
import org.likeness.face.Landmarks;
import org.likeness.image.GrayImage;
import org.likeness.image.Similarity;
import org.likeness.kernel.Norms;
import org.likeness.photo.Photo;
import org.likeness.pipeline.FaceEncoder;
import org.likeness.store.ModelOutput;
import org.likeness.template.Calibration;
import org.likeness.template.Cohort;

/**
 * Made-up people and models that are quick and never wrong. A person is a pattern of squares, a
 * photo is a row of such patterns with noise, and a model reads the squares' brightness.
 */
public final class Toy {
  private static final int TILE = 96;
  private static final int SQUARE = 8;

  public static final FaceModel MODEL = model(10, 0);

  private Toy() {}

  /** A model that reads {@code side} × {@code side} squares. */
  public static FaceModel model(int side, int edition) {
    // The scores of unrelated unit vectors are about normal, with this deviation.
    double deviation = 1.0 / side;
    List<Double> thresholds =
        IntStream.range(0, Calibration.STEPS)
            .mapToObj(step -> deviation * (Math.sqrt(-2 * Math.log(Calibration.rate(step))) - 0.2))
            .toList();
    return FaceModel.of(
        new ModelParts(
            new Tiles(),
            new Squares(side),
            Cohort.NONE,
            new Calibration(thresholds, 0.2, 0, deviation, 1e-4),
            new Provenance("toy", Map.of(), edition, Set.of())));
  }

  /** One of the photos of these people side by side. Without people it is blank. */
  public static Photo photo(int shot, int... people) {
    int width = TILE * Math.max(1, people.length);
    byte[] pixels = new byte[width * TILE];
    int across = TILE / SQUARE;
    for (int place = 0; place < people.length; place++) {
      double[] looks =
          new SplittableRandom(people[place]).doubles((long) across * across).toArray();
      double[] noise =
          new SplittableRandom(-1 - 1000L * people[place] - shot).doubles(looks.length).toArray();
      for (int i = 0; i < TILE * TILE; i++) {
        int square = i / TILE / SQUARE * across + i % TILE / SQUARE;
        pixels[i / TILE * width + place * TILE + i % TILE] =
            (byte) (int) (20 + 160 * looks[square] + 60 * noise[square]);
      }
    }
    return Photo.of(new GrayImage(width, TILE, pixels));
  }

  /** A face with a random template, and random bytes for its crop. */
  public static NewFace randomFace(String person, Random random) {
    float[] vector = new float[MODEL.dimensions()];
    for (int i = 0; i < vector.length; i++) {
      vector[i] = (float) (random.nextGaussian() / Math.sqrt(vector.length));
    }
    byte[] jpeg = new byte[100 + random.nextInt(9000)];
    random.nextBytes(jpeg);
    return new NewFace(
        new UUID(random.nextLong(), random.nextLong()),
        person,
        random.nextLong(),
        MODEL.template(vector),
        new HeadCrop(jpeg, null, true));
  }

  private record Squares(int side) implements FaceEncoder {
    @Override
    public float[][] encode(List<FaceImage> faces) {
      return faces.stream().map(this::encode).toArray(float[][]::new);
    }

    private float[] encode(FaceImage face) {
      GrayImage gray = face.photo().gray();
      int left = (int) Math.round(face.landmarks().leftEye().x()) - 28;
      float[] vector = new float[side * side];
      for (int i = 0; i < vector.length; i++) {
        int at = (i / side * SQUARE + 4) * gray.width() + left + i % side * SQUARE + 4;
        vector[i] = (gray.pixels()[at] & 0xff) - 130;
      }
      Norms.toLength(vector, 0, vector.length, 1);
      return vector;
    }

    @Override
    public int dimensions() {
      return side * side;
    }

    @Override
    public int negativeDimensions() {
      return 4;
    }

    @Override
    public String kind() {
      return "squares";
    }

    @Override
    public void write(ModelOutput out) {
      out.integer(side);
    }
  }

  private record Tiles() implements FaceDetector {
    @Override
    public List<Face> detect(Photo photo, int minFace) {
      return IntStream.range(0, photo.gray().pixels()[0] == 0 ? 0 : photo.width() / TILE)
          .mapToObj(Tiles::face)
          .toList();
    }

    private static Face face(int place) {
      return new Face(
          new Box(place * TILE, 0, TILE, TILE),
          1,
          Landmarks.MEAN.moved(new Similarity(40, 0, place * TILE + 48, 32)));
    }

    @Override
    public Face locateCropped(Photo photo) {
      return face(0);
    }

    @Override
    public String kind() {
      return "tiles";
    }

    @Override
    public void write(ModelOutput out) {}
  }
}
