package org.likeness.onnx;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.likeness.error.LikenessException;
import org.likeness.onnx.encoder.ArcFace;
import org.likeness.onnx.network.Graph;
import org.likeness.onnx.network.Network;

/** How an encoder wants its input. All take 112×112 RGB, aligned on ArcFace's five points. */
public enum Preset {
  /** foamliu's MobileFaceNet: ImageNet's means and deviations, as in its {@code data_gen.py}. */
  MOBILEFACENET,
  /** OpenCV's SFace: levels from 0 to 255, as in {@code FaceRecognizerSF::feature}. */
  SFACE,
  /**
   * InsightFace's encoders: levels from −1 to 1, or from 0 to 255 for a network that scales them
   * itself, as in its {@code arcface_onnx.py}.
   */
  INSIGHTFACE;

  /**
   * The preset of a name, in any letter case.
   *
   * @throws LikenessException if there is none
   */
  public static Preset named(String name) {
    return Arrays.stream(values())
        .filter(preset -> preset.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new LikenessException(
                    "There is no preset \"%s\". Use one of %s."
                        .formatted(name, List.of(values()))));
  }

  /** The name that {@code likeness wrap} takes. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }

  ArcFace encoder(Network network) {
    return switch (this) {
      case MOBILEFACENET ->
          ArcFace.of(
              network,
              new float[] {0.485f * 255, 0.456f * 255, 0.406f * 255},
              new float[] {0.229f * 255, 0.224f * 255, 0.225f * 255});
      case SFACE -> alike(network, 0, 1);
      case INSIGHTFACE ->
          scalesItself(network) ? alike(network, 0, 1) : alike(network, 127.5f, 127.5f);
    };
  }

  private static ArcFace alike(Network network, float mean, float deviation) {
    return ArcFace.of(
        network, new float[] {mean, mean, mean}, new float[] {deviation, deviation, deviation});
  }

  /** Networks converted from MXNet begin with a subtraction and a multiplication. */
  private static boolean scalesItself(Network network) {
    List<String> nodes = Graph.firstNodes(network, 8);
    return nodes.stream().anyMatch(name -> name.startsWith("Sub") || name.startsWith("_minus"))
        && nodes.stream().anyMatch(name -> name.startsWith("Mul") || name.startsWith("_mul"));
  }
}
