package org.likeness.cli.gallery;

import org.likeness.cli.console.Console;
import org.likeness.cli.console.ModelOption;
import org.likeness.cli.console.Subcommand;
import org.likeness.gallery.Gallery;
import org.likeness.gallery.GallerySize;
import org.likeness.gallery.Roster;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code likeness gallery import}. */
@Command(name = "import", description = "Adds the people of an export, or of another gallery.")
final class ImportCommand extends Subcommand {
  @Parameters(paramLabel = "FILE-OR-URL", description = "What to import. It is only read.")
  private String source;

  @Mixin private GalleryOption gallery;
  @Mixin private ModelOption model;

  @Override
  protected void run(Console console) {
    GallerySize size;
    if (model.isGiven()) {
      try (Gallery open = gallery.open(model.load(), console)) {
        size = open.importFrom(source, console.progress());
      }
    } else {
      size = Roster.copy(source, gallery.location(), model::load, console.progress());
    }
    console.print(
        Wording.fields(size),
        "Imported %s and %s."
            .formatted(
                Console.count(size.faces(), "new photo", "new photos"),
                Console.count(size.people(), "new person", "new people")));
  }
}
