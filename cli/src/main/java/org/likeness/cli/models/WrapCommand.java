package org.likeness.cli.models;

import java.nio.file.Files;
import java.nio.file.Path;
import org.likeness.cli.console.Console;
import org.likeness.cli.console.Subcommand;
import org.likeness.error.LikenessException;
import org.likeness.evaluation.wrap.CalibrationSet;
import org.likeness.evaluation.wrap.Wrapping;
import org.likeness.onnx.Networks;
import org.likeness.onnx.Preset;
import org.likeness.training.TrainingResult;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code likeness wrap}. */
@Command(
    name = "wrap",
    description = {
      "Makes a model of your own ONNX networks.",
      "The model holds their weights, and works wherever --model does."
    })
public final class WrapCommand extends Subcommand {
  @Option(
      names = "--detector",
      order = 1,
      required = true,
      paramLabel = "FILE",
      description = "YuNet, of any input size.")
  private Path detector;

  @Option(
      names = "--encoder",
      order = 1,
      required = true,
      paramLabel = "FILE",
      description = "An ArcFace-style encoder of 112x112 faces.")
  private Path encoder;

  @Option(
      names = "--preset",
      order = 1,
      required = true,
      paramLabel = "NAME",
      description = "The encoder's family: mobilefacenet, sface or insightface.")
  private String preset;

  @Option(
      names = "--calibrate",
      order = 1,
      required = true,
      paramLabel = "PATH",
      description =
          "A folder with one sub-folder a person, or a CSV file with the columns a, b and same.")
  private Path photos;

  @Mixin private FolderOptions folder;

  @Override
  protected void run(Console console) {
    Wrapping wrapping = read();
    CalibrationSet set;
    if (Files.isRegularFile(photos)) {
      folder.begin(console);
      set = CalibrationSet.ofPairs(photos, folder.search());
    } else {
      set = CalibrationSet.ofPeople(folder.list(photos, console).photos(), folder.search());
    }
    TrainingResult result = wrapping.calibrate(set, console.progress(), console::failure);
    console.noteFailures(set.photos().size());
    folder.save(result, "Calibrated", console);
  }

  private Wrapping read() {
    try {
      Preset chosen = Preset.named(preset);
      Networks networks = Networks.read(detector, encoder);
      return new Wrapping(networks.model(chosen), networks.rivals(chosen));
    } catch (NoClassDefFoundError e) {
      throw new LikenessException(
          "The likeness-onnx module is missing. Put its jar and ONNX Runtime's back in lib.", e);
    }
  }
}
