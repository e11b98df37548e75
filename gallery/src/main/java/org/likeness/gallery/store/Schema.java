package org.likeness.gallery.store;

import java.util.stream.Stream;
import org.likeness.gallery.error.GalleryException;

/** The tables that every store has. */
public final class Schema {
  /** The format that this version writes, and the newest that it reads. */
  public static final int VERSION = 1;

  private static final String TABLES =
      """
      CREATE TABLE gallery (
        model INTEGER NOT NULL, edition INTEGER NOT NULL, dimensions INTEGER NOT NULL,
        negative INTEGER NOT NULL,
        revision INTEGER NOT NULL DEFAULT 0, people INTEGER NOT NULL DEFAULT 0,
        indexed INTEGER NOT NULL DEFAULT 0, faces INTEGER NOT NULL DEFAULT 0,
        last_person INTEGER NOT NULL DEFAULT 0, last_row INTEGER NOT NULL DEFAULT 0,
        staged_model INTEGER, sample_bound INTEGER, strangers BLOB);
      CREATE TABLE name (id INTEGER PRIMARY KEY, bytes BLOB);
      CREATE TABLE template (id INTEGER PRIMARY KEY, bytes BLOB);
      CREATE TABLE crop (id INTEGER PRIMARY KEY, bytes BLOB);
      CREATE TABLE person (
        id INTEGER PRIMARY KEY, name INTEGER NOT NULL, name_hash INTEGER NOT NULL,
        photos INTEGER NOT NULL DEFAULT 0, template INTEGER, draw INTEGER);
      CREATE INDEX person_by_name ON person (name_hash);
      CREATE INDEX person_by_draw ON person (draw);
      CREATE TABLE face (
        id INTEGER PRIMARY KEY, uuid BLOB NOT NULL UNIQUE, person INTEGER NOT NULL,
        photo INTEGER NOT NULL, template INTEGER NOT NULL, staged INTEGER);
      CREATE INDEX face_by_person ON face (person, photo)
      """;

  private Schema() {}

  /** Creates an empty gallery, in a database's own words for 64-bit numbers and for bytes. */
  public static void create(Sql sql, String integer, String blob, ModelStamp model) {
    Stream.of(TABLES.replace("INTEGER", integer).replace("BLOB", blob).split(";", -1))
        .forEach(statement -> sql.run(statement));
    sql.run(
        "INSERT INTO gallery (model, edition, dimensions, negative) VALUES (?, ?, ?, ?)",
        model.id(),
        model.edition(),
        model.dimensions(),
        model.negative());
  }

  /** Refuses a format that a later version wrote. */
  public static void requireReadable(String gallery, long version) {
    if (version > VERSION) {
      throw new GalleryException(
          GalleryException.Reason.UNUSABLE,
          "%s has gallery format %s, and this Likeness reads up to %s. Upgrade Likeness."
              .formatted(gallery, version, VERSION));
    }
  }

  /** The failure for a gallery that has not been made yet. */
  public static GalleryException missing(String gallery) {
    return new GalleryException(
        GalleryException.Reason.UNUSABLE,
        "There is no gallery at "
            + gallery
            + ". Make one with `likeness enroll FOLDER`, where FOLDER has one sub-folder a person,"
            + " or name another with --gallery.");
  }
}
