package org.likeness.cli.models;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.likeness.FaceModel;
import org.likeness.cli.console.Console;
import org.likeness.cli.console.FaceOptions;
import org.likeness.cli.console.Fields;
import org.likeness.cli.console.OutputFile;
import org.likeness.face.FaceFinder;
import org.likeness.face.FaceSearch;
import org.likeness.photo.PeopleFolder;
import org.likeness.photo.PersonPhoto;
import org.likeness.template.Calibration;
import org.likeness.training.LabelledFace;
import org.likeness.training.LabelledFaces;
import org.likeness.training.TrainingResult;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The two ends of the commands that make a model: a folder of people in, a model out. */
final class FolderOptions {
  @Option(
      names = "--out",
      order = 1,
      required = true,
      paramLabel = "FILE",
      description = "The model file to write.")
  private Path out;

  @Mixin private FaceOptions faces;

  boolean isCropped() {
    return faces.search().cropped();
  }

  FaceSearch search() {
    return faces.search();
  }

  /** Makes certain that the model can be saved, before the work starts. */
  void begin(Console console) {
    OutputFile.check(out);
    console.columns(
        "model",
        "recipe",
        "people",
        "photos",
        "accuracy",
        "true_accepts",
        "supported_fmr",
        "photo");
  }

  /** Begins, and lists the photos. */
  PeopleFolder list(Path folder, Console console) {
    begin(console);
    PeopleFolder people = PeopleFolder.read(folder);
    console.skipped(people.skipped());
    if (!people.loose().isEmpty()) {
      console.note(
          "Left out %s in no person's sub-folder, such as %s."
              .formatted(
                  Console.count(people.loose().size(), "photo", "photos"),
                  people.loose().getFirst()));
    }
    return people;
  }

  /** Lists every photo, in a sub-folder or not, under the name of the folder that holds it. */
  List<PersonPhoto> listAll(Path folder, Console console) {
    begin(console);
    return console.photos(List.of(folder)).stream().map(PersonPhoto::inFolder).toList();
  }

  List<LabelledFace> read(List<PersonPhoto> photos, FaceFinder finder, Console console) {
    List<LabelledFace> read =
        LabelledFaces.read(photos, finder, faces.search(), console.progress(), console::failure);
    console.noteFailures(photos.size());
    return read;
  }

  void save(TrainingResult result, String verb, Console console) {
    FaceModel model = result.model();
    model.write(out);
    console.print(
        Fields.of("model", out)
            .with("recipe", model.provenance().recipe())
            .with("people", result.people())
            .with("photos", result.photos())
            .with("dimensions", model.dimensions())
            .with("accuracy", (float) (100 * result.accuracy()))
            .with("true_accepts", (float) (100 * result.trueAccepts()))
            .with("threshold", model.calibration().threshold(Calibration.DEFAULT_FMR))
            .with("supported_fmr", model.calibration().supportedFmr())
            .with("notes", result.notes()),
        String.format(
            Locale.ROOT,
            "%s on %,d photos of %,d people, and wrote %s.%nOn the pairs that set its thresholds:"
                + " %.1f%% accuracy, and %.1f%% of true pairs match at the default --fmr.%n%s",
            verb,
            result.photos(),
            result.people(),
            out,
            100 * result.accuracy(),
            100 * result.trueAccepts(),
            String.join("\n", result.notes())));
  }
}
