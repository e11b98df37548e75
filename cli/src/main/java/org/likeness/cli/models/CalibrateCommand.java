package org.likeness.cli.models;

import java.nio.file.Path;
import java.util.List;
import org.likeness.FaceModel;
import org.likeness.cli.console.Console;
import org.likeness.cli.console.ModelOption;
import org.likeness.cli.console.Subcommand;
import org.likeness.photo.PeopleFolder;
import org.likeness.training.Calibrator;
import org.likeness.training.LabelledFace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code likeness calibrate}. */
@Command(
    name = "calibrate",
    description = {
      "Refits a model's thresholds to your own labelled photos.",
      "Nothing else changes, so templates and galleries stay valid."
    })
public final class CalibrateCommand extends Subcommand {
  @Parameters(paramLabel = "FOLDER", description = "A folder with one sub-folder a person.")
  private Path path;

  @Mixin private FolderOptions folder;
  @Mixin private ModelOption model;

  @Override
  protected void run(Console console) {
    PeopleFolder people = folder.list(path, console);
    FaceModel loaded = model.load();
    List<LabelledFace> faces = folder.read(people.photos(), loaded.finder(), console);
    folder.save(Calibrator.calibrate(loaded, faces), "Calibrated", console);
  }
}
