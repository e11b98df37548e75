package org.likeness.benchmarks.gallery;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.likeness.gallery.Candidate;
import org.likeness.gallery.EnrolledFace;
import org.likeness.gallery.Gallery;
import org.likeness.gallery.GallerySize;
import org.likeness.gallery.Person;

/** What workers have acknowledged, to hold a gallery against. Thread-safe. */
final class Ledger {
  private final Map<UUID, String> enrolled = new HashMap<>();
  private final Set<String> doubtful = new HashSet<>();
  private final Set<String> removed = new HashSet<>();
  private int migrations;

  /** Takes a line of a {@link CrashWorker}. */
  synchronized void record(String line) {
    String[] words = line.split(" ", -1);
    switch (words[0]) {
      case "enrolled" -> enrolled.put(UUID.fromString(words[2]), words[1]);
      case "removing" -> doubtful.add(words[1]);
      case "removed" -> removed.add(words[1]);
      case "migrated" -> migrations++;
      default -> {}
    }
  }

  /** Fails unless the file is sound, holds all that was acknowledged, and finds each person. */
  synchronized void check(Path file, Gallery gallery) throws SQLException {
    try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
        Statement statement = connection.createStatement();
        ResultSet result = statement.executeQuery("PRAGMA integrity_check")) {
      require(result.next() && result.getString(1).equals("ok"), "the file is damaged");
    }
    List<Person> people = gallery.people();
    Set<String> names = people.stream().map(Person::name).collect(Collectors.toSet());
    List<EnrolledFace> faces = gallery.faces(0, Integer.MAX_VALUE).items();
    Set<EnrolledFace> present = new HashSet<>(faces);
    require(Collections.disjoint(names, removed), "a removed person is back");
    enrolled.forEach(
        (id, name) ->
            require(
                present.contains(new EnrolledFace(id, name))
                    || (doubtful.contains(name) && !names.contains(name)),
                "a face is lost"));
    require(
        gallery.size().equals(new GallerySize(people.size(), faces.size()))
            && people.stream().mapToLong(Person::photos).sum() == faces.size(),
        "the counts are wrong");
    for (EnrolledFace face : faces) {
      gallery.template(face.id()).requireModel(gallery.model().id());
      require(gallery.crop(face.id()).orElseThrow().jpeg().length > 0, "a crop is lost");
    }
    for (EnrolledFace face : faces.subList(0, Math.min(1, faces.size()))) {
      List<Candidate> all =
          gallery
              .identify(List.of(gallery.template(face.id())), people.size() + 1, 0.01)
              .getFirst()
              .candidates();
      require(
          all.stream().map(Candidate::person).collect(Collectors.toSet()).equals(names),
          "the index and the people differ");
    }
  }

  static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalStateException(otherwise);
    }
  }

  @Override
  public synchronized String toString() {
    return "%,d faces, %,d removals and %,d migrations acknowledged, none lost"
        .formatted(enrolled.size(), removed.size(), migrations);
  }
}
