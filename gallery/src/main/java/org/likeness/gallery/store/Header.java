package org.likeness.gallery.store;

/**
 * A gallery's state in one transaction. Immutable.
 *
 * @param revision grows with every change
 * @param indexed how many of the people have a face
 */
public record Header(ModelStamp model, long revision, long people, long indexed, long faces) {
  /** Reads the header. */
  public static Header read(Sql sql) {
    return sql.first(
            "SELECT model, edition, dimensions, revision, people, indexed, faces, negative"
                + " FROM gallery",
            row ->
                new Header(
                    new ModelStamp(row.getLong(1), row.getInt(2), row.getInt(3), row.getInt(8)),
                    row.getLong(4),
                    row.getLong(5),
                    row.getLong(6),
                    row.getLong(7)))
        .orElseThrow();
  }
}
