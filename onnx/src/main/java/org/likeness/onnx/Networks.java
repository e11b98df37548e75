package org.likeness.onnx;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.likeness.FaceModel;
import org.likeness.ModelParts;
import org.likeness.Provenance;
import org.likeness.error.LikenessException;
import org.likeness.face.FaceDetector;
import org.likeness.onnx.detector.YuNet;
import org.likeness.onnx.network.Network;
import org.likeness.template.Cohort;

/**
 * A user's detector and encoder, ready to become a model. The model holds their bytes, so it needs
 * the files no more. Immutable and thread-safe.
 */
public final class Networks {
  private final FaceDetector detector;
  private final Network encoder;

  private Networks(FaceDetector detector, Network encoder) {
    this.detector = detector;
    this.encoder = encoder;
    var _ = encoder.input(); // Refuses a file that is no network, or takes no image.
  }

  /**
   * Reads YuNet and an encoder.
   *
   * @throws LikenessException if a file is no network, or has the wrong inputs or outputs
   */
  public static Networks read(Path detector, Path encoder) {
    return new Networks(YuNet.of(Network.read(detector)), Network.read(encoder));
  }

  /**
   * The model, not yet calibrated: it gives scores but no verdicts.
   *
   * @throws LikenessException if the encoder has the wrong input size or outputs
   */
  public FaceModel model(Preset preset) {
    Provenance provenance = new Provenance(preset.toString(), Map.of(), 0, Set.of());
    return FaceModel.of(
        new ModelParts(detector, preset.encoder(encoder), Cohort.NONE, null, provenance));
  }

  /** The models that the other presets give, to check a choice against. */
  public List<FaceModel> rivals(Preset preset) {
    return Arrays.stream(Preset.values())
        .filter(other -> other != preset)
        .map(this::model)
        .toList();
  }
}
