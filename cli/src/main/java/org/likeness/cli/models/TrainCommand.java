package org.likeness.cli.models;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.likeness.FaceModel;
import org.likeness.cli.console.Console;
import org.likeness.cli.console.RecipeOptions;
import org.likeness.cli.console.Subcommand;
import org.likeness.face.FaceDetector;
import org.likeness.face.FaceFinder;
import org.likeness.photo.PersonPhoto;
import org.likeness.training.LabelledFace;
import org.likeness.training.Trainer;
import org.likeness.training.TrainingResult;
import org.likeness.training.recipe.Recipe;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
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

  @Option(
      names = "--teacher",
      order = 12,
      paramLabel = "MODEL",
      description =
          "Learn to imitate this model, such as a wrapped network. The photos then need no names.")
  private @Nullable Path teacher;

  @Override
  protected void run(Console console) {
    Recipe chosen = recipe.load();
    TrainingResult result =
        teacher == null ? train(chosen, console) : teach(chosen, FaceModel.read(teacher), console);
    folder.save(result, "Trained " + result.model().provenance().recipe(), console);
  }

  private TrainingResult train(Recipe chosen, Console console) {
    List<PersonPhoto> photos = folder.list(path, console).photos();
    // The papers' recipes take a crop as it is. Places need landmarks even there.
    FaceDetector detector =
        folder.isCropped() && !chosen.needsLandmarks()
            ? null
            : FaceModel.embedded().parts().detector();
    return Trainer.train(
        chosen,
        folder.read(photos, new FaceFinder(detector), console),
        detector,
        console.progress());
  }

  private TrainingResult teach(Recipe chosen, FaceModel model, Console console) {
    FaceDetector detector = Objects.requireNonNull(FaceModel.embedded().parts().detector());
    List<LabelledFace> faces =
        folder.read(
            folder.listAll(path, console),
            new FaceFinder(detector, model.finder().colour()),
            console);
    return Trainer.teach(chosen, faces, detector, model, console.progress());
  }
}
