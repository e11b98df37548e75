package org.likeness.cli.gallery;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.likeness.cli.console.Console;
import org.likeness.error.LikenessException;
import org.likeness.gallery.GallerySize;
import org.likeness.gallery.Roster;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code likeness gallery export}. */
@Command(name = "export", description = "Copies the whole gallery into a new file.")
final class ExportCommand extends RosterCommand {
  @Parameters(arity = "0..1", paramLabel = "FILE", description = "The file, which must not exist.")
  private @Nullable Path file;

  @Option(names = "--out", order = 1, paramLabel = "FILE", description = "The same as FILE.")
  private @Nullable Path out;

  @Override
  void run(Roster roster, Console console) {
    Path target = file == null ? out : file;
    if (target == null || (file != null && out != null)) {
      throw new LikenessException("Name one file to export to, as in: gallery export backup.db");
    }
    GallerySize size = roster.exportTo(target, console.progress());
    console.print(Wording.fields(size), "Exported " + Wording.text(size) + " to " + target + ".");
  }
}
