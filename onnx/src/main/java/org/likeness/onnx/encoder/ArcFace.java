package org.likeness.onnx.encoder;

import java.util.Arrays;
import java.util.List;
import org.likeness.error.LikenessException;
import org.likeness.face.FaceImage;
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
 * <p>A vector is the network's, at length 1, and one further value that counts against a match: see
 * {@link Blankness}.
 *
 * @param outputs the length of the network's vector
 * @param means what is taken from the red, green and blue levels, which run from 0 to 255
 * @param deviations what they are then divided by
 */
public record ArcFace(Network network, int outputs, float[] means, float[] deviations)
    implements FaceEncoder {
  private static final String KIND = "onnx-arcface";
  private static final int SIDE = Alignment.SIDE;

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
    RgbImage crop = Alignment.crop(face);
    Planes input = Planes.rgb(crop, means, deviations);
    float[] vector = network.run(input).values().iterator().next();
    if (!Double.isFinite(Norms.length(vector, 0, vector.length))) {
      throw new LikenessException(
          network.name() + " gives numbers that are out of range. Try another preset.");
    }
    Norms.toLength(vector, 0, vector.length, 1);
    float[] whole = Arrays.copyOf(vector, dimensions());
    whole[outputs] = Blankness.of(crop.gray());
    return whole;
  }

  @Override
  public int dimensions() {
    return outputs + 1;
  }

  @Override
  public int negativeDimensions() {
    return 1;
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
    out.integer(outputs);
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
