package org.likeness.cli.faces;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.batch.PhotoPair;
import org.likeness.cli.console.Console;
import org.likeness.cli.console.FaceOptions;
import org.likeness.cli.console.FmrOption;
import org.likeness.cli.console.ModelOption;
import org.likeness.cli.console.Subcommand;
import org.likeness.cli.gallery.ClaimReport;
import org.likeness.cli.gallery.GalleryOption;
import org.likeness.error.LikenessException;
import org.likeness.gallery.Gallery;
import org.likeness.table.Table;
import org.likeness.template.Calibration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code likeness verify}. */
@Command(
    name = "verify",
    description = "Says whether two photos show the same person.",
    customSynopsis = {
      "likeness verify [OPTIONS] A B",
      "       likeness verify [OPTIONS] --pairs FILE",
      "       likeness verify [OPTIONS] PHOTO --person NAME"
    },
    footer =
        "%nA single comparison exits with 0 for a match and 1 for none. A failure exits with 2.")
public final class VerifyCommand extends Subcommand {
  @Parameters(arity = "0..*", paramLabel = "PHOTO", description = "The photos to compare.")
  private List<Path> photos = new ArrayList<>();

  @Option(
      names = "--pairs",
      order = 1,
      paramLabel = "FILE",
      description = "A CSV file with the columns a and b: paths, absolute or relative to it.")
  private @Nullable Path pairs;

  @Option(
      names = "--person",
      order = 2,
      paramLabel = "NAME",
      description = "Compare one photo with this enrolled person.")
  private @Nullable String person;

  @Mixin private GalleryOption gallery;
  @Mixin private ModelOption model = new ModelOption();
  @Mixin private FmrOption fmr = new FmrOption();
  @Mixin private FaceOptions faces = new FaceOptions();

  /** The command on two photos, with every option at its default. */
  public static VerifyCommand of(Path a, Path b) {
    VerifyCommand command = new VerifyCommand();
    command.photos = List.of(a, b);
    return command;
  }

  @Override
  protected void run(Console console) {
    if (photos.size() != 2 - (pairs == null ? 0 : 2) - (person == null ? 0 : 1)) {
      throw new LikenessException(
          "Name two photos, one with --person NAME, or a list of pairs with --pairs FILE.");
    }
    double rate = fmr.or(Calibration.DEFAULT_FMR);
    if (person != null) {
      try (Gallery open = gallery.openExisting(model.load(), console)) {
        new ClaimReport(console, faces.search(), rate).verify(open, photos.getFirst(), person);
      }
    } else if (pairs == null) {
      new PairReport(console, model.load(), faces.search(), rate)
          .single(new PhotoPair(photos.get(0), photos.get(1)));
    } else {
      Table table = Table.read(pairs, "a", "b");
      new PairReport(console, model.load(), faces.search(), rate).table(table);
    }
  }
}
