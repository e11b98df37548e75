package org.likeness.onnx.encoder;

import java.util.List;
import org.likeness.error.LikenessException;
import org.likeness.face.FaceImage;
import org.likeness.face.Landmarks;
import org.likeness.image.Point;
import org.likeness.image.Similarity;
import org.likeness.kernel.Norms;
import org.likeness.onnx.network.Network;
import org.likeness.onnx.network.Planes;
import org.likeness.onnx.network.Port;
import org.likeness.photo.RgbImage;
import org.likeness.pipeline.FaceEncoder;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;
import org.likeness.store.Stage;
import org.likeness.store.StageReader;

/**
 * A network that turns a face, aligned as in Deng et al., <i>ArcFace</i>, into a vector whose
 * direction is the person. Immutable and thread-safe.
 *
 * @param means what is taken from the red, green and blue levels, which run from 0 to 255
 * @param deviations what they are then divided by
 */
public record ArcFace(Network network, int dimensions, float[] means, float[] deviations)
    implements FaceEncoder {
  private static final String KIND = "onnx-arcface";
  private static final int SIDE = 112;

  /** Where the landmarks lie in the crop. The published figures count from a pixel's middle. */
  private static final Landmarks ALIGNED =
      new Landmarks(
              new Point(38.2946, 51.6963),
              new Point(73.5318, 51.5014),
              new Point(56.0252, 71.7366),
              new Point(41.5493, 92.3655),
              new Point(70.7299, 92.2041))
          .moved(new Similarity(1, 0, 0.5, 0.5));

  /**
   * The encoder of a user's network.
   *
   * @throws LikenessException if its inputs or outputs are not those of an encoder
   */
  public static ArcFace of(Network network, float[] means, float[] deviations) {
    Port input = network.input();
    List<Port> outputs = network.outputs();
    if (outputs.size() != 1 || !outputs.getFirst().type().equals("float")) {
      throw wrongOutputs(network);
    }
    if (!input.allows(2, SIDE) || !input.allows(3, SIDE)) {
      throw new LikenessException(
          network.name()
              + " has the wrong input size: it takes "
              + input
              + ", and the presets give faces of 112×112.");
    }
    Planes blank = new Planes(SIDE, SIDE, new float[3 * SIDE * SIDE]);
    int dimensions = network.run(blank).values().iterator().next().length;
    if (dimensions < 2
        || outputs.getFirst().shape().stream().filter(size -> size > 1).count() > 1) {
      throw wrongOutputs(network);
    }
    return new ArcFace(network, dimensions, means, deviations);
  }

  @Override
  public float[][] encode(List<FaceImage> faces) {
    return faces.stream().map(this::encode).toArray(float[][]::new);
  }

  private float[] encode(FaceImage face) {
    Planes input = Planes.rgb(aligned(face), means, deviations);
    float[] vector = network.run(input).values().iterator().next();
    if (!Double.isFinite(Norms.length(vector, 0, vector.length))) {
      throw new LikenessException(
          network.name() + " gives numbers that are out of range. Try another preset.");
    }
    Norms.toLength(vector, 0, vector.length, 1);
    return vector;
  }

  /** The crop that the network sees. A face without landmarks is taken to be aligned. */
  static RgbImage aligned(FaceImage face) {
    RgbImage photo = face.photo().rgb();
    Landmarks landmarks = face.landmarks();
    Similarity toPhoto =
        landmarks == null
            ? new Similarity((double) Math.max(photo.width(), photo.height()) / SIDE, 0, 0, 0)
                .taking(
                    new Point(SIDE / 2.0, SIDE / 2.0),
                    new Point(photo.width() / 2.0, photo.height() / 2.0))
            : Similarity.fit(landmarks.points(), ALIGNED.points()).inverse();
    return photo.crop(toPhoto, SIDE, SIDE);
  }

  @Override
  public int negativeDimensions() {
    return 0;
  }

  @Override
  public boolean readsColour() {
    return true;
  }

  @Override
  public String kind() {
    return KIND;
  }

  @Override
  public void write(ModelOutput out) {
    out.bytes(network.bytes());
    out.integer(dimensions);
    out.floats(means);
    out.floats(deviations);
  }

  private static LikenessException wrongOutputs(Network network) {
    return new LikenessException(
        network.name()
            + " has the wrong outputs for an encoder: it gives "
            + network.outputs()
            + ", not one vector of floats. Are the detector and the encoder swapped?");
  }

  /** Reads the encoder from a model file. Thread-safe. */
  public static final class Reader implements StageReader {
    @Override
    public String kind() {
      return KIND;
    }

    @Override
    public Stage read(ModelInput in) {
      Network network = new Network("The model's encoder", in.bytes());
      return new ArcFace(network, in.integer(), in.floats(), in.floats());
    }
  }
}
