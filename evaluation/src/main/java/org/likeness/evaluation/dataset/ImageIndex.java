package org.likeness.evaluation.dataset;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.likeness.error.LikenessException;
import org.likeness.evaluation.protocol.Missing;
import org.likeness.photo.PersonPhoto;
import org.likeness.photo.PhotoFiles;

/**
 * The images of a face set, by name without extension or letter case, so that a copy in another
 * format or folder layout serves as well. It notes what was asked for in vain. Not thread-safe.
 */
final class ImageIndex {
  private final Path root;
  private final Map<String, List<Path>> images = new HashMap<>();
  private final Set<String> missing = new LinkedHashSet<>();

  ImageIndex(Path root) {
    if (!Files.isDirectory(root)) {
      throw new LikenessException("Cannot read " + root + ": name the folder of the images.");
    }
    this.root = root;
    for (Path image : PhotoFiles.find(root).photos()) {
      String name = stem(image.getFileName().toString());
      String folder = PersonPhoto.inFolder(image).person();
      for (String key : List.of(name, folder.toLowerCase(Locale.ROOT) + "/" + name)) {
        images.computeIfAbsent(key, _ -> new ArrayList<>()).add(image);
      }
    }
  }

  static String stem(String file) {
    int dot = file.lastIndexOf('.');
    return (dot < 0 ? file : file.substring(0, dot)).toLowerCase(Locale.ROOT);
  }

  /** A person's image, by its name or by {@code folder/name}. */
  PersonPhoto photo(String person, String name) {
    List<Path> found = images.getOrDefault(name.toLowerCase(Locale.ROOT), List.of());
    if (found.size() > 1) {
      throw new LikenessException(
          "Both %s and %s could be the image %s. Name a folder that holds one copy of the set."
              .formatted(found.get(0), found.get(1), name));
    }
    if (found.isEmpty()) {
      missing.add(name);
    }
    return new PersonPhoto(person, found.isEmpty() ? root : found.getFirst());
  }

  /** Fails with a list of the images that were asked for and not found. */
  void requireAll() {
    Missing.refuse("Images missing from " + root, missing);
  }
}
