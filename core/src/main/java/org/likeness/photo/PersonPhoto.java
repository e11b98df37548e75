package org.likeness.photo;

import java.nio.file.Path;
import java.text.Normalizer;

/** A photo file and whom it shows. Immutable. */
public record PersonPhoto(String person, Path photo) {
  /** A photo named after the folder that holds it, in Unicode's composed form. */
  public static PersonPhoto inFolder(Path photo) {
    Path folder = photo.toAbsolutePath().normalize().resolveSibling("").getFileName();
    return new PersonPhoto(
        Normalizer.normalize(String.valueOf(folder), Normalizer.Form.NFC), photo);
  }
}
