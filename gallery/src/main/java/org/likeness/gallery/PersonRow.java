package org.likeness.gallery;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.likeness.gallery.error.GalleryException;
import org.likeness.gallery.store.Header;
import org.likeness.gallery.store.Sql;
import org.likeness.template.Template;

/**
 * A row of the table of people, and the ways to find one.
 *
 * @param nameRow where the name is stored
 */
record PersonRow(long id, Name name, long nameRow, long photos) {
  private static final String SELECT =
      "SELECT p.id, n.bytes, n.id, p.photos FROM person p JOIN name n ON n.id = p.name ";

  static Optional<PersonRow> find(Sql sql, Name name) {
    return hashedAs(sql, List.of(name)).stream()
        .filter(person -> person.name().folded().equals(name.folded()))
        .findFirst();
  }

  /** The people of these names, and any others who share a hash with one. */
  static List<PersonRow> hashedAs(Sql sql, List<Name> names) {
    List<Integer> hashes = names.stream().map(Name::hash).distinct().toList();
    return sql.among(SELECT + "WHERE p.name_hash IN (?)", PersonRow::read, hashes);
  }

  static PersonRow require(Sql sql, Name name) {
    return find(sql, name)
        .orElseThrow(
            () ->
                new GalleryException(
                    GalleryException.Reason.NO_SUCH_PERSON,
                    "Nobody named \"" + name.text() + "\" is in the gallery."));
  }

  static PersonRow withId(Sql sql, long id) {
    return sql.first(SELECT + "WHERE p.id = ?", PersonRow::read, id).orElseThrow();
  }

  /** The people whose folded name holds {@code part}, in order of name. */
  static Page<Person> page(Sql sql, String part, long offset, int limit) {
    if (part.isEmpty()) {
      String query = SELECT + "ORDER BY n.bytes LIMIT ? OFFSET ?";
      return new Page<>(
          sql.list(query, row -> read(row).person(), limit, offset), Header.read(sql).people());
    }
    List<Person> found = new ArrayList<>();
    sql.forEach(
        SELECT + "ORDER BY n.bytes",
        PersonRow::read,
        row -> {
          if (row.name().folded().contains(part)) {
            found.add(row.person());
          }
        });
    return new Page<>(found.stream().skip(offset).limit(limit).toList(), found.size());
  }

  private static PersonRow read(ResultSet row) throws SQLException {
    return new PersonRow(
        row.getLong(1), Name.fromBytes(row.getBytes(2)), row.getLong(3), row.getLong(4));
  }

  Person person() {
    return new Person(name.text(), photos);
  }

  /** The mean of this person's faces, if they have any. */
  Optional<Template> template(Sql sql) {
    return sql.first(
        "SELECT t.bytes FROM person p JOIN template t ON t.id = p.template WHERE p.id = ?",
        row -> Template.fromBytes(row.getBytes(1)),
        id);
  }
}
