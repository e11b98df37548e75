package org.likeness.photo;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * The photos under some files and folders, in natural order. Immutable.
 *
 * <p>In a folder a photo is known by its content. Whatever ought to be a photo is listed even if it
 * cannot be read, so that reading it reports why: a path that was named outright, a HEIC file, an
 * empty {@code .jpg}, a folder that may not be opened. Links are followed, and no folder is read
 * twice. Hidden folders, where thumbnails and deleted photos live, are left out.
 *
 * @param skipped how many other files, and hidden folders, were passed over
 */
public record PhotoFiles(List<Path> photos, int skipped) {
  private static final Set<String> EXTENSIONS =
      Set.of("jpg", "jpeg", "png", "webp", "tif", "tiff", "bmp", "gif", "pgm", "ppm", "heic");

  /** Copies the list. */
  public PhotoFiles {
    photos = List.copyOf(photos);
  }

  /** The photos in one file or folder. */
  public static PhotoFiles find(Path path) {
    return find(List.of(path));
  }

  /** The photos in these files and folders, which keep their order. */
  public static PhotoFiles find(List<Path> paths) {
    Walk walk = new Walk();
    for (Path path : paths) {
      if (Files.isDirectory(path)) {
        walk.folder(path);
      } else {
        walk.photos.add(path);
      }
    }
    return new PhotoFiles(walk.photos, walk.skipped);
  }

  /** Whether a file in a folder would be listed: it is a photo, or ought to be one. */
  public static boolean isPhoto(Path file) {
    String name = String.valueOf(file.getFileName());
    // macOS keeps the attributes of a.jpg in ._a.jpg. Opening a pipe would wait for ever.
    if (name.startsWith("._") || (Files.exists(file) && !Files.isRegularFile(file))) {
      return false;
    }
    if (hasPhotoExtension(name)) {
      return true;
    }
    try (InputStream stream = Files.newInputStream(file)) {
      return PhotoFormat.of(stream.readNBytes(PhotoFormat.HEAD)).isPresent();
    } catch (IOException e) {
      return e instanceof AccessDeniedException;
    }
  }

  /** Whether a file's name says that it ought to be a photo. */
  public static boolean hasPhotoExtension(String name) {
    return EXTENSIONS.contains(name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT));
  }

  private static final class Walk {
    private final List<Path> photos = new ArrayList<>();
    private final Set<Path> seen = new HashSet<>();
    private int skipped;

    void folder(Path folder) {
      List<Path> entries = new ArrayList<>();
      try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
        if (seen.add(folder.toRealPath())) {
          stream.forEach(entries::add);
        }
      } catch (IOException | DirectoryIteratorException _) {
        photos.add(folder);
      }
      entries.sort((a, b) -> NaturalOrder.compare(a.toString(), b.toString()));
      for (Path entry : entries) {
        String name = entry.getFileName().toString();
        boolean isFolder = Files.isDirectory(entry);
        if (isFolder && !name.startsWith(".") && !name.equals("@eaDir")) {
          folder(entry);
        } else if (!isFolder && !name.startsWith(".trashed-") && isPhoto(entry)) {
          photos.add(entry);
        } else {
          skipped++;
        }
      }
    }
  }
}
