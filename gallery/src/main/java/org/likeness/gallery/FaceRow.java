package org.likeness.gallery;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.likeness.gallery.store.Content;
import org.likeness.gallery.store.Sql;
import org.likeness.template.Template;

/**
 * A row of the table of faces, and the ways to find one.
 *
 * @param id also the row of its crop
 * @param staged the row of its template under the model that a migration is heading for, or 0
 */
record FaceRow(long id, EnrolledFace face, long person, long photo, long template, long staged) {
  private static final String SELECT =
      "SELECT f.id, f.uuid, n.bytes, f.person, f.photo, f.template, f.staged"
          + " FROM face f JOIN person p ON p.id = f.person JOIN name n ON n.id = p.name ";

  static Optional<FaceRow> find(Sql sql, UUID id) {
    return find(sql, List.of(id)).stream().findFirst();
  }

  static List<FaceRow> find(Sql sql, List<UUID> ids) {
    List<byte[]> keys = ids.stream().map(FaceRow::bytes).toList();
    return sql.among(SELECT + "WHERE f.uuid IN (?)", FaceRow::read, keys);
  }

  static Optional<FaceRow> fromPhoto(Sql sql, long person, long photo) {
    return sql.first(SELECT + "WHERE f.person = ? AND f.photo = ?", FaceRow::read, person, photo);
  }

  static List<FaceRow> ofPerson(Sql sql, long person, long offset, int limit) {
    String query = SELECT + "WHERE f.person = ? ORDER BY f.id LIMIT ? OFFSET ?";
    return sql.list(query, FaceRow::read, person, limit, offset);
  }

  static List<FaceRow> page(Sql sql, long offset, int limit) {
    String ids = "SELECT id FROM face ORDER BY id LIMIT ? OFFSET ?";
    String query = SELECT + "WHERE f.id IN (" + ids + ") ORDER BY f.id";
    return sql.list(query, FaceRow::read, limit, offset);
  }

  static List<FaceRow> after(Sql sql, long id, int limit) {
    return sql.list(SELECT + "WHERE f.id > ? ORDER BY f.id LIMIT ?", FaceRow::read, id, limit);
  }

  /** The templates of each person who has any, in an order that depends on the photos alone. */
  static Map<Long, List<Template>> templates(Sql sql, List<Long> people) {
    return sql
        .among(
            "SELECT f.person, t.bytes FROM face f JOIN template t ON t.id = f.template"
                + " WHERE f.person IN (?) ORDER BY f.person, f.photo",
            row -> Map.entry(row.getLong(1), Template.fromBytes(row.getBytes(2))),
            people)
        .stream()
        .collect(groupingBy(Map.Entry::getKey, mapping(Map.Entry::getValue, toList())));
  }

  static byte[] bytes(UUID id) {
    return ByteBuffer.allocate(2 * Long.BYTES)
        .putLong(id.getMostSignificantBits())
        .putLong(id.getLeastSignificantBits())
        .array();
  }

  private static FaceRow read(ResultSet row) throws SQLException {
    ByteBuffer id = ByteBuffer.wrap(row.getBytes(2));
    return new FaceRow(
        row.getLong(1),
        new EnrolledFace(
            new UUID(id.getLong(), id.getLong()), Name.fromBytes(row.getBytes(3)).text()),
        row.getLong(4),
        row.getLong(5),
        row.getLong(6),
        row.getLong(7));
  }

  Template readTemplate(Sql sql) {
    return Template.fromBytes(content(sql, Content.TEMPLATE, template));
  }

  HeadCrop readCrop(Sql sql) {
    return HeadCrop.fromBytes(content(sql, Content.CROP, id));
  }

  private static byte[] content(Sql sql, Content content, long row) {
    String query = "SELECT bytes FROM " + content.table() + " WHERE id = ?";
    return sql.first(query, found -> found.getBytes(1), row).orElseThrow();
  }
}
