package org.likeness.cli.faces;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.likeness.batch.BatchEncoder;
import org.likeness.batch.EncodedFace;
import org.likeness.batch.NpyWriter;
import org.likeness.batch.Outcome;
import org.likeness.cli.console.Console;
import org.likeness.cli.console.FaceOptions;
import org.likeness.cli.console.Fields;
import org.likeness.cli.console.ModelOption;
import org.likeness.cli.console.OutputFile;
import org.likeness.cli.console.Subcommand;
import org.likeness.cli.console.Verdicts;
import org.likeness.error.LikenessException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code likeness encode}. */
@Command(
    name = "encode",
    description = {
      "Writes faces as the float32 rows of a NumPy file.",
      "Prints which row is which photo. A photo that fails gets no row."
    })
public final class EncodeCommand extends Subcommand {
  @Parameters(arity = "1..*", paramLabel = "PATH", description = "Photos, and folders of them.")
  private List<Path> paths;

  @Option(
      names = "--out",
      order = 1,
      required = true,
      paramLabel = "FILE.npy",
      description = "The file to write.")
  private Path out;

  @Option(
      names = "--all-faces",
      order = 2,
      description = "Write a row for each face, not one for each photo.")
  private boolean allFaces;

  @Mixin private ModelOption model;
  @Mixin private FaceOptions faces;

  @Override
  protected void run(Console console) {
    OutputFile.check(out);
    BatchEncoder encoder = new BatchEncoder(model.load(), faces.search(), console.progress());
    List<Path> photos = console.photos(paths);
    console.columns("photo", "row", "x", "y", "width", "height", "note");
    AtomicInteger rows = new AtomicInteger();
    NpyWriter.write(
        out,
        encoder.model().dimensions(),
        file -> {
          if (allFaces) {
            encoder.encodeEveryFace(photos, outcome -> add(outcome, file, console));
          } else {
            encoder.encode(photos, outcome -> add(outcome.map(List::of), file, console));
          }
          rows.set(file.rows());
          if (file.rows() == 0) {
            throw new LikenessException(
                "No photo could be encoded, so " + out + " was not written.");
          }
        });
    console.note(
        "Wrote %s of %s values to %s."
            .formatted(
                Console.count(rows.get(), "row", "rows"), encoder.model().dimensions(), out));
    console.noteFailures(photos.size());
  }

  private void add(Outcome<List<EncodedFace>> outcome, NpyWriter file, Console console) {
    outcome.handle(
        encoded -> {
          Path photo = outcome.photo();
          int left = encoded.getFirst().found() - encoded.size();
          String note =
              allFaces && left > 0
                  ? photo
                      + ": left out "
                      + Console.count(left, "face", "faces")
                      + " of low quality."
                  : Verdicts.chosen(photo, left + 1, faces.search().choice());
          for (EncodedFace face : encoded) {
            int row = file.add(face.template().vector());
            Fields result = Fields.of("photo", photo).with("row", row).with("box", face.box());
            console.print(result.withNote(note), row + "\t" + photo);
          }
          if (!note.isEmpty()) {
            console.note(note);
          }
        },
        console::failure);
  }
}
