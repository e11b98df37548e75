package org.likeness.cli.gallery;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.batch.PhotoBatch;
import org.likeness.cli.console.Console;
import org.likeness.cli.console.FmrOption;
import org.likeness.cli.console.ModelOption;
import org.likeness.cli.console.SearchOptions;
import org.likeness.cli.console.Subcommand;
import org.likeness.draw.PictureFolder;
import org.likeness.gallery.Gallery;
import org.likeness.gallery.IdentifiedFace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code likeness identify}. */
@Command(name = "identify", description = "Names every face in photos, or says unknown.")
public final class IdentifyCommand extends Subcommand {
  @Parameters(arity = "1..*", paramLabel = "PATH", description = "Photos, and folders of them.")
  private List<Path> paths;

  @Option(
      names = "--top",
      order = 1,
      paramLabel = "N",
      description = "List the N most alike people for each face. Default: 1.")
  private int top = 1;

  @Option(
      names = "--draw",
      order = 2,
      paramLabel = "DIR",
      description = "Save a copy of each photo here, with its faces named.")
  private @Nullable Path draw;

  @Mixin private GalleryOption gallery;
  @Mixin private ModelOption model;
  @Mixin private FmrOption fmr;
  @Mixin private SearchOptions faces;

  @Override
  protected void run(Console console) {
    double rate = fmr.or(Gallery.DEFAULT_FMR);
    List<Path> photos = console.photos(paths);
    try (Gallery open = gallery.openExisting(model.load(), console)) {
      if (open.size().faces() == 0) {
        console.note("The gallery is empty. Add people with `likeness enroll FOLDER`.");
      }
      PictureFolder pictures = draw == null ? null : new PictureFolder(draw);
      IdentityReport report = new IdentityReport(console, top > 1);
      new PhotoBatch(photos, "Identifying", console.progress())
          .forEach(
              (path, photo) -> {
                List<IdentifiedFace> found = open.identify(photo, faces.search(), top, rate);
                if (pictures != null) {
                  pictures.save(IdentifiedFace.draw(photo, found), path, ".jpg");
                }
                return found;
              },
              one -> one.handle(found -> report.print(one.photo(), found), console::failure));
    }
    console.noteFailures(photos.size());
  }
}
