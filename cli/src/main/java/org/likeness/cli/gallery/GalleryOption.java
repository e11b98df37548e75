package org.likeness.cli.gallery;

import org.likeness.FaceModel;
import org.likeness.cli.console.Console;
import org.likeness.gallery.Gallery;
import picocli.CommandLine.Option;

/** {@code --gallery}: which gallery a command uses. */
public final class GalleryOption {
  @Option(
      names = "--gallery",
      order = 20,
      paramLabel = "FILE-OR-URL",
      description = "The gallery. Default: likeness.db in the working directory.")
  private String location = "likeness.db";

  /** The file or URL, which may hold a password. */
  public String location() {
    return location;
  }

  /** Opens the gallery, and creates it if it is missing. */
  public Gallery open(FaceModel model, Console console) {
    return Gallery.open(location, model, console.progress());
  }

  /** Opens the gallery, which must exist. */
  public Gallery openExisting(FaceModel model, Console console) {
    return Gallery.openExisting(location, model, console.progress());
  }
}
