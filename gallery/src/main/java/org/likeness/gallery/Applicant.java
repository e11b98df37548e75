package org.likeness.gallery;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.likeness.error.LikenessException;
import org.likeness.error.PhotoException;
import org.likeness.face.Box;
import org.likeness.face.ChosenFace;
import org.likeness.face.FaceFinder;
import org.likeness.face.FaceSearch;
import org.likeness.photo.Photo;
import org.likeness.table.Row;
import org.likeness.table.Table;

/**
 * A photo file to enrol, and whom it shows. Immutable.
 *
 * @param box which face is meant, or null to leave that to the search
 */
public record Applicant(String person, Path photo, @Nullable Box box) {
  /** The least intersection over union at which a face is the one in the box. */
  private static final double SAME_FACE = 0.3;

  /** A photo whose only or dominant face is the person. */
  public Applicant(String person, Path photo) {
    this(person, photo, null);
  }

  /** Names a photo after the folder that holds it. */
  public static Applicant fromFolder(Path photo) {
    Path folder = photo.toAbsolutePath().normalize().getParent();
    if (folder == null || folder.getFileName() == null) {
      throw new LikenessException(photo + " is in no folder to name it after. Use --name.");
    }
    return new Applicant(folder.getFileName().toString(), photo);
  }

  /**
   * Names each photo after the folder that holds it.
   *
   * @param roots the files and folders in which the photos were found
   * @throws LikenessException if folders at different places in one root have one name, as {@code
   *     Ada/2019} and {@code Alan/2019} do
   */
  public static List<Applicant> fromFolders(List<Path> roots, List<Path> photos) {
    Set<Path> named = Set.copyOf(roots);
    Map<List<Object>, Path> places = new HashMap<>();
    List<Applicant> all = photos.stream().map(Applicant::fromFolder).toList();
    for (Applicant one : all) {
      Path root = one.photo();
      while (root != null && !named.contains(root)) {
        root = root.getParent();
      }
      Path folder = one.photo().resolveSibling("");
      Path other =
          places.putIfAbsent(List.of(String.valueOf(root), Name.fold(one.person())), folder);
      if (other != null && !Objects.equals(other.getParent(), folder.getParent())) {
        throw new LikenessException(
            "The folders %s and %s would become one person, %s. If they are, name both folders; if not, enrol each person with --name."
                .formatted(other, folder, one.person()));
      }
    }
    return all;
  }

  /** Names a photo after its file, without the extension. */
  public static Applicant fromFileName(Path photo) {
    return new Applicant(
        String.valueOf(photo.getFileName()).replaceFirst("(?<=.)\\.\\p{Alpha}\\w{1,3}$", ""),
        photo);
  }

  /**
   * Reads a CSV file with the columns {@code photo} and {@code person}. The columns {@code x, y,
   * width, height} may say which face is meant.
   */
  public static List<Applicant> read(Path table) {
    List<Applicant> all = new ArrayList<>();
    Table.forEach(table, List.of("photo", "person"), row -> all.add(of(row.text("person"), row)));
    if (all.isEmpty()) {
      throw new LikenessException(table + " lists no photos under its header.");
    }
    return all;
  }

  /** Gives a name to one group in the table that clustering wrote. */
  public static List<Applicant> readGroup(Path table, int group, String person) {
    List<Applicant> all = new ArrayList<>();
    Table.forEach(
        table,
        List.of("photo", "group"),
        row -> {
          if (row.number("group") == group) {
            all.add(of(person, row));
          }
        });
    if (all.isEmpty()) {
      throw new LikenessException(table + " has no group " + group + ".");
    }
    return all;
  }

  private static Applicant of(String person, Row row) {
    return new Applicant(
        person,
        row.path("photo"),
        row.optional("x").isEmpty()
            ? null
            : new Box(row.number("x"), row.number("y"), row.number("width"), row.number("height")));
  }

  /** The face that is meant. */
  ChosenFace face(FaceFinder finder, Photo decoded, FaceSearch search) {
    Box wanted = box;
    if (wanted == null || search.cropped()) {
      return finder.one(decoded, search);
    }
    return finder.each(decoded, search).stream()
        .filter(face -> face.box().overlap(wanted) >= SAME_FACE)
        .max(Comparator.comparingDouble(face -> face.box().overlap(wanted)))
        .map(face -> new ChosenFace(face.image(), face.box(), 1))
        .orElseThrow(
            () ->
                new PhotoException(
                    PhotoException.Reason.NO_FACE,
                    "No face was found in the box that the table gives. Use the --cropped or"
                        + " --min-face with which it was made."));
  }
}
