package org.likeness.cli.models;

import java.nio.file.Path;
import java.util.List;
import org.likeness.FaceModel;
import org.likeness.cli.console.Console;
import org.likeness.cli.console.RecipeOptions;
import org.likeness.cli.console.Subcommand;
import org.likeness.face.FaceDetector;
import org.likeness.face.FaceFinder;
import org.likeness.photo.PeopleFolder;
import org.likeness.training.LabelledFace;
import org.likeness.training.Trainer;
import org.likeness.training.recipe.Recipe;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code likeness train}. */
@Command(
    name = "train",
    description = {
      "Learns a model from one sub-folder a person.",
      "Its thresholds are calibrated on people held out from the fit."
    })
public final class TrainCommand extends Subcommand {
  @Parameters(paramLabel = "FOLDER", description = "A folder with one sub-folder a person.")
  private Path path;

  @Mixin private FolderOptions folder;
  @Mixin private RecipeOptions recipe;

  @Override
  protected void run(Console console) {
    Recipe chosen = recipe.load();
    PeopleFolder people = folder.list(path, console);
    // The papers' recipes take a crop as it is. The default one needs landmarks even there.
    FaceDetector detector =
        folder.isCropped() && !chosen.name().equals("default")
            ? null
            : FaceModel.embedded().parts().detector();
    List<LabelledFace> faces = folder.read(people, new FaceFinder(detector), console);
    folder.save(
        Trainer.train(chosen, faces, detector, console.progress()), "Trained " + chosen, console);
  }
}
