package org.likeness.draw;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.likeness.store.AtomicFile;

/**
 * A folder for pictures made from photos. It names each after its photo, and never replaces a file:
 * a name that is taken gets a number. Thread-safe.
 */
public final class PictureFolder {
  /** Leaves room for a suffix within 255 bytes of UTF-8. */
  private static final int LONGEST_STEM = 56;

  private final Path folder;
  private final Map<String, Integer> nextNumber = new HashMap<>();

  /** Creates the folder if it is missing. */
  public PictureFolder(Path folder) {
    this.folder = AtomicFile.createFolder(folder);
  }

  /**
   * Saves a picture, and returns where.
   *
   * @param suffix what follows the photo's name, such as {@code .jpg} or {@code -face1.png}
   */
  public Path save(BufferedImage picture, Path photo, String suffix) {
    String name = String.valueOf(photo.getFileName()).replaceFirst("(?<=.)\\.\\w{1,4}$", "");
    int letters = Math.min(LONGEST_STEM, name.codePointCount(0, name.length()));
    Path file = reserve(name.substring(0, name.offsetByCodePoints(0, letters)), suffix);
    Pictures.save(picture, file);
    return file;
  }

  private synchronized Path reserve(String stem, String suffix) {
    while (true) {
      int number = nextNumber.merge((stem + suffix).toLowerCase(Locale.ROOT), 1, Integer::sum);
      Path file = folder.resolve(stem + (number == 1 ? "" : "~" + number) + suffix);
      if (!Files.exists(file)) {
        return file;
      }
    }
  }
}
