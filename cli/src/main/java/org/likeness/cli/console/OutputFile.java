package org.likeness.cli.console;

import java.nio.file.Files;
import java.nio.file.Path;
import org.likeness.error.LikenessException;
import org.likeness.photo.PhotoFiles;
import org.likeness.store.AtomicFile;

/** Checks a file that a command will write, before the work starts. */
public final class OutputFile {
  private OutputFile() {}

  /** Refuses a file that cannot be written, and a photo, where {@code --out *.jpg} would land. */
  public static void check(Path file) {
    AtomicFile.checkWritable(file);
    if (PhotoFiles.isPhoto(file) && Files.exists(file)) {
      throw new LikenessException(
          "Not writing over the photo " + file + ". Name another file after --out.");
    }
  }
}
