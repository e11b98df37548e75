package org.likeness.gallery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.likeness.gallery.error.GalleryException.Reason;
import org.likeness.gallery.store.Content;
import org.likeness.work.Progress;

/** What only a gallery in a file promises. */
class GalleryFileTest extends StoreContract {
  @Override
  String newLocation() {
    return folder.resolve("people.db").toString();
  }

  @Test
  void onlyTheOwnerCanReadItsFilesAndExports() throws IOException {
    enrol(gallery, 2, 1);
    gallery.exportTo(folder.resolve("export.db"), Progress.SILENT);

    assertThat(files())
        .containsOnlyKeys("people.db", "people.db-wal", "people.db-shm", "export.db");
    for (String name : files().keySet()) {
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve(name))))
          .isEqualTo("rw-------");
    }
  }

  @Test
  void readingAnExportWritesNothing() throws IOException {
    enrol(gallery, 2, 1);
    gallery.exportTo(folder.resolve("export.db"), Progress.SILENT);
    gallery.close();
    Map<String, String> before = files();

    try (Gallery export =
        Gallery.openExisting(folder.resolve("export.db").toString(), Toy.MODEL, Progress.SILENT)) {
      assertThat(who(export, 1)).isEqualTo("P1");
      assertThat(files()).isEqualTo(before);
    }
  }

  @Test
  void refusesOtherFilesAndLeavesThemAlone() throws IOException, SQLException {
    gallery.close();
    execute("people.db", "PRAGMA user_version = 2");
    execute("other.db", "PRAGMA journal_mode = WAL", "CREATE TABLE notes (text)");
    Files.writeString(folder.resolve("notes.txt"), "Not a database. ".repeat(100));
    Files.writeString(folder.resolve("short"), "x");
    Map<String, String> before = files();

    assertFails(Reason.UNUSABLE, "Upgrade Likeness", () -> open(Toy.MODEL));
    for (String name : List.of("other.db", "notes.txt", "short", "")) {
      assertFails(
          Reason.UNUSABLE,
          "not a Likeness gallery",
          () -> Gallery.open(folder.resolve(name), Toy.MODEL));
    }
    assertFails(
        Reason.UNUSABLE, "no gallery", () -> Roster.open(folder.resolve("new.db").toString()));
    assertThat(files()).isEqualTo(before);
  }

  @Test
  void takesNoUrlForAFile() {
    assertThatThrownBy(
            () -> Gallery.open("postgresql:/ada:s3cret@db/faces", Toy.MODEL, Progress.SILENT))
        .hasMessageContaining("cannot stand for a file")
        .hasMessageNotContaining("s3cret");
  }

  @Test
  void saysWhenAGalleryIsCutShort() throws IOException {
    enrol(gallery, 20, 1);
    gallery.close();
    Path file = Path.of(location);
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 20_000));

    assertFails(Reason.UNUSABLE, "damaged or cut short", () -> open(Toy.MODEL));
  }

  @Test
  void aFullDiskLosesNothing() {
    enrol(gallery, 3, 1);
    gallery.store.write(sql -> sql.number("PRAGMA max_page_count = 1"));

    assertFails(Reason.UNAVAILABLE, "disk is full", () -> enrol(gallery, 30, 2));

    assertThat(gallery.size()).isEqualTo(new GallerySize(3, 3));
    assertThat(who(gallery, 2)).isEqualTo("P2");
    assertThat(gallery.enroll("Later", Toy.photo(0, 50)).added()).isTrue();
  }

  @Test
  void leavesNoTraceOfWhatIsRemoved() throws IOException {
    Random random = new Random(3);
    List<NewFace> faces = new ArrayList<>();
    for (int i = 0; i < 1600; i++) {
      faces.add(Toy.randomFace(UUID.randomUUID() + "x".repeat(random.nextInt(200)), random));
    }
    gallery.add(faces);
    Collections.shuffle(faces, random);
    assertThat(traces(faces)).isEqualTo(4L * faces.size());

    for (int from = 0; from < 1500; from += 100) {
      List<NewFace> leaving = faces.subList(from, from + 99);
      Edit.apply(
          gallery.store,
          edit -> {
            leaving.forEach(f -> edit.remove(PersonRow.require(edit.sql(), Name.of(f.person()))));
            return leaving;
          });
      gallery.remove(faces.get(from + 99).person());
      if (from % 700 == 0) {
        assertThat(traces(faces.subList(0, from + 100))).isZero();
      }
    }

    assertThat(traces(faces.subList(1500, 1600))).isEqualTo(400);
    gallery.clear();
    assertThat(traces(faces)).isZero();
  }

  /** With plain deletes, rebalanced pages keep copies of about one in a thousand of these rows. */
  @Test
  void leavesNoTraceWhileRowsComeAndGo() throws IOException {
    Random random = new Random(5);
    List<Integer> live = new ArrayList<>();
    gallery.store.write(
        sql -> {
          // Keeps the table from being written afresh, which would hide a fault.
          sql.run("UPDATE gallery SET people = 100000");
          for (int row = 1; row <= 30_000; row++) {
            String name = "<" + row + ">" + "x".repeat(random.nextInt(400));
            Content.NAME.add(sql, row, name.getBytes(StandardCharsets.UTF_8));
            live.add(row);
            if (random.nextDouble() < (row < 20_000 ? 0.5 : 1)) {
              gallery.store.erase(
                  sql, Content.NAME, live.remove(/* index */ random.nextInt(live.size())));
            }
          }
          return live;
        });
    gallery.store.purge();

    assertThat(
            Pattern.compile("<(\\d+)>")
                .matcher(files().values().toString())
                .results()
                .map(found -> Integer.valueOf(found.group(1)))
                .collect(Collectors.toSet()))
        .isEqualTo(Set.copyOf(live));
  }

  @Test
  void keepsNeitherAnOldNameNorAnOldModelsTemplates() throws IOException {
    UUID id = gallery.enroll("Augusta Byron", Toy.photo(0, 1)).id();
    String codes = text(gallery.template(id).codes());
    assertThat(files().values().toString()).contains("Augusta Byron", codes);

    gallery.rename("Augusta Byron", "Ada");
    gallery.migrate(Toy.model(12, 0), Progress.SILENT);

    assertThat(files().values().toString()).doesNotContain("Augusta", "augusta", codes);
  }

  @Test
  void reusesTheSpaceOfRemovedFaces() throws IOException {
    Random random = new Random(4);
    List<Long> sizes = new ArrayList<>();
    for (int round = 0; round < 6; round++) {
      List<NewFace> faces =
          Stream.generate(() -> Toy.randomFace("Ada", random)).limit(1100).toList();
      gallery.add(faces);
      gallery.remove("Ada");
      sizes.add(Files.size(Path.of(location)));
    }
    assertThat(sizes.getLast()).isLessThan(sizes.getFirst() * 6 / 5);
  }

  /** How many of these faces' names, codes, and starts and ends of crops are in any file. */
  private int traces(List<NewFace> faces) throws IOException {
    Set<Long> wanted = new HashSet<>();
    for (NewFace face : faces) {
      ByteBuffer crop = ByteBuffer.wrap(face.crop().jpeg());
      wanted.add(StandardCharsets.UTF_8.encode(face.person()).getLong());
      wanted.add(ByteBuffer.wrap(face.template().codes()).getLong());
      wanted.add(crop.getLong(0));
      wanted.add(crop.getLong(crop.limit() - Long.BYTES));
    }
    int before = wanted.size();
    for (String content : files().values()) {
      long window = 0;
      for (int i = 0; i < content.length(); i++) {
        window = window << 8 | content.charAt(i);
        wanted.remove(window);
      }
    }
    return before - wanted.size();
  }

  private Map<String, String> files() throws IOException {
    Map<String, String> contents = new TreeMap<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        contents.put(file.getFileName().toString(), text(Files.readAllBytes(file)));
      }
    }
    return contents;
  }

  private static String text(byte[] bytes) {
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }

  private void execute(String name, String... statements) throws SQLException {
    try (Connection connection =
            DriverManager.getConnection("jdbc:sqlite:" + folder.resolve(name));
        Statement statement = connection.createStatement()) {
      for (String text : statements) {
        statement.execute(text);
      }
    }
  }
}
