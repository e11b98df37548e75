package org.likeness.cli.faces;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.likeness.FaceModel;
import org.likeness.batch.PhotoBatch;
import org.likeness.cli.console.Console;
import org.likeness.cli.console.FaceOptions;
import org.likeness.cli.console.Fields;
import org.likeness.cli.console.FmrOption;
import org.likeness.cli.console.ModelOption;
import org.likeness.cli.console.OutputFile;
import org.likeness.cli.console.Subcommand;
import org.likeness.cli.console.Verdicts;
import org.likeness.draw.Pictures;
import org.likeness.explain.Explanation;
import org.likeness.face.FaceImage;
import org.likeness.template.Calibration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code likeness explain}. */
@Command(name = "explain", description = "Draws which regions and descriptors drove a score.")
public final class ExplainCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "A", description = "A photo.")
  private Path a;

  @Parameters(index = "1", paramLabel = "B", description = "The photo to compare it with.")
  private Path b;

  @Option(
      names = "--out",
      order = 1,
      required = true,
      paramLabel = "FILE.png",
      description = "The picture to write.")
  private Path out;

  @Mixin private ModelOption model;
  @Mixin private FmrOption fmr;
  @Mixin private FaceOptions faces;

  @Override
  protected void run(Console console) {
    double rate = fmr.or(Calibration.DEFAULT_FMR);
    OutputFile.check(out);
    FaceModel loaded = model.load();
    List<FaceImage> found = new ArrayList<>();
    console.columns("a", "b", "score", "fmr", "match", "verdict", "picture", "photo");
    new PhotoBatch(List.of(a, b))
        .forEach(
            (_, photo) -> loaded.finder().one(photo, faces.search()),
            outcome ->
                outcome.handle(
                    face -> {
                      if (face.found() > 1) {
                        console.note(
                            Verdicts.chosen(
                                outcome.photo(), face.found(), faces.search().choice()));
                      }
                      found.add(face.image());
                    },
                    console::failure));
    if (found.size() == 2) {
      Explanation explanation = Explanation.of(loaded, found.getFirst(), found.getLast(), rate);
      Pictures.save(explanation.image(), out);
      console.print(
          Verdicts.fields(Fields.of("a", a).with("b", b), explanation.comparison())
              .with("picture", out)
              .with("descriptors", explanation.descriptors()),
          Verdicts.text(explanation.comparison()) + "\nWrote " + out + ".");
    }
  }
}
