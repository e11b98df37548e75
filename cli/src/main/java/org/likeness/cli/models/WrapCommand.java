package org.likeness.cli.models;

import java.nio.file.Path;
import java.util.List;
import org.likeness.FaceModel;
import org.likeness.cli.console.Console;
import org.likeness.cli.console.Subcommand;
import org.likeness.onnx.Networks;
import org.likeness.onnx.Preset;
import org.likeness.training.Calibrator;
import org.likeness.training.LabelledFace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code likeness wrap}. */
@Command(name = "wrap", description = "Makes a model of your own ONNX networks.")
public final class WrapCommand extends Subcommand {
  @Option(names = "--detector", required = true, paramLabel = "FILE", description = "YuNet.")
  private Path detector;

  @Option(
      names = "--encoder",
      required = true,
      paramLabel = "FILE",
      description = "An ArcFace-style encoder.")
  private Path encoder;

  @Option(
      names = "--preset",
      required = true,
      paramLabel = "NAME",
      description = "mobilefacenet, sface or insightface.")
  private String preset;

  @Option(
      names = "--calibrate",
      required = true,
      paramLabel = "FOLDER",
      description = "A folder with one sub-folder a person.")
  private Path folder;

  @Mixin private FolderOptions learning;

  @Override
  protected void run(Console console) {
    FaceModel model = Networks.read(detector, encoder).model(Preset.named(preset));
    List<LabelledFace> faces =
        learning.read(learning.list(folder, console), model.finder(), console);
    learning.save(Calibrator.calibrate(model, faces), "Calibrated", console);
  }
}
