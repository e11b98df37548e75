package org.likeness.gallery.cluster;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.likeness.draw.Pictures;
import org.likeness.error.LikenessException;
import org.likeness.face.Box;
import org.likeness.store.AtomicFile;
import org.likeness.table.Table;
import org.likeness.table.TableWriter;
import org.likeness.work.Parallel;

/**
 * Where a grouped library is written: the table {@code groups.csv}, and the pages {@code
 * contact-sheet-1.jpg} and so on. They replace those of an earlier run; nothing else is touched.
 * Not thread-safe.
 */
public final class GroupFolder {
  private static final Pattern SHEET = Pattern.compile("contact-sheet-\\d+\\.jpg");

  private static final List<String> COLUMNS =
      List.of("group", "photo", "x", "y", "width", "height");

  private final Path folder;

  /** Creates the folder if it is missing, so that a fault shows before the long work. */
  public GroupFolder(Path folder) {
    this.folder = AtomicFile.createFolder(folder);
    AtomicFile.checkWritable(table());
    if (Files.exists(table()) ? !isOurs(table()) : !sheets().isEmpty()) {
      throw new LikenessException(
          folder
              + " has a groups.csv or a contact sheet that Likeness did not write. Name another folder.");
    }
  }

  private static boolean isOurs(Path table) {
    try {
      return Table.forEach(table, COLUMNS, _ -> {}).equals(COLUMNS);
    } catch (LikenessException _) {
      return false;
    }
  }

  /** The table of faces, which {@code Applicant.readGroup} reads. */
  public Path table() {
    return folder.resolve("groups.csv");
  }

  /** Whether a photo is named as a contact sheet is, and so is no part of a library. */
  public static boolean isSheet(Path photo) {
    return SHEET.matcher(String.valueOf(photo.getFileName())).matches()
        && Files.exists(photo.resolveSibling("groups.csv"));
  }

  /** Writes a library that has thumbnails. */
  public void write(PhotoLibrary library) {
    StringWriter text = new StringWriter();
    TableWriter rows = new TableWriter(text, COLUMNS);
    for (List<GroupedFace> group : library.groups()) {
      for (GroupedFace face : group) {
        Box box = face.box();
        List<Object> cells = new ArrayList<>(List.of(face.group(), face.photo().toAbsolutePath()));
        DoubleStream.of(box.x(), box.y(), box.width(), box.height())
            .forEach(value -> cells.add(Math.round(value)));
        rows.row(cells);
      }
    }
    AtomicFile.write(table(), text.toString().getBytes(StandardCharsets.UTF_8));
    for (Path old : sheets()) {
      try {
        Files.delete(old);
      } catch (IOException e) {
        throw LikenessException.cannot("replace", old, e);
      }
    }
    List<List<ContactSheet.Section>> pages = ContactSheet.pages(library);
    Parallel.forEach(
        pages.size(),
        page ->
            Pictures.save(
                ContactSheet.draw(pages.get(page)),
                folder.resolve("contact-sheet-" + (page + 1) + ".jpg")));
  }

  private List<Path> sheets() {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> SHEET.matcher(file.getFileName().toString()).matches()).toList();
    } catch (IOException e) {
      throw LikenessException.cannot("read", folder, e);
    }
  }
}
