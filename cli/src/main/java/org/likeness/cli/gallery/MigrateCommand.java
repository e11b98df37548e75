package org.likeness.cli.gallery;

import org.likeness.cli.console.Console;
import org.likeness.cli.console.ModelOption;
import org.likeness.cli.console.Subcommand;
import org.likeness.gallery.GallerySize;
import org.likeness.gallery.Roster;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code likeness gallery migrate}. */
@Command(
    name = "migrate",
    description = "Encodes every face again, for the model that --model names.",
    footer =
        "%nIf it is interrupted the old model still works, and another run goes on from there.")
final class MigrateCommand extends Subcommand {
  @Mixin private GalleryOption gallery;
  @Mixin private ModelOption model;

  @Override
  protected void run(Console console) {
    try (Roster roster = Roster.open(gallery.location())) {
      long encoded = roster.migrate(model.load(), console.progress());
      GallerySize size = roster.size();
      console.print(
          Wording.fields(size).with("encoded", encoded),
          "Encoded %s again. The gallery holds %s for this model."
              .formatted(Wording.photos(encoded), Wording.text(size)));
    }
  }
}
