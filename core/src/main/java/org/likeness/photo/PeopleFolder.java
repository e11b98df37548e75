package org.likeness.photo;

import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import org.likeness.error.LikenessException;

/**
 * A folder with one sub-folder a person. Immutable.
 *
 * @param photos every photo at any depth of a person's folder, in natural order
 * @param skipped how many files were no photos
 * @param loose photos that lie in the folder itself, and so belong to nobody
 */
public record PeopleFolder(List<PersonPhoto> photos, int skipped, List<Path> loose) {
  /** Copies the lists. */
  public PeopleFolder {
    photos = List.copyOf(photos);
    loose = List.copyOf(loose);
  }

  /**
   * Lists a folder. A person's name is that of their sub-folder, in Unicode's composed form.
   *
   * @throws LikenessException if no sub-folder holds a photo
   */
  public static PeopleFolder read(Path folder) {
    if (!Files.isDirectory(folder) || !Files.isReadable(folder)) {
      throw new LikenessException(
          "Cannot read " + folder + ": name a folder that has one sub-folder a person.");
    }
    PhotoFiles files = PhotoFiles.find(folder);
    List<PersonPhoto> photos = new ArrayList<>();
    List<Path> loose = new ArrayList<>();
    for (Path photo : files.photos()) {
      Path inside = folder.relativize(photo);
      if (inside.getNameCount() > 1) {
        String person = Normalizer.normalize(inside.getName(0).toString(), Normalizer.Form.NFC);
        photos.add(new PersonPhoto(person, photo));
      } else {
        loose.add(photo);
      }
    }
    if (photos.isEmpty()) {
      throw new LikenessException(
          folder
              + " has no sub-folder with photos. Put each person's photos in a sub-folder with"
              + " their name.");
    }
    return new PeopleFolder(photos, files.skipped(), loose);
  }
}
