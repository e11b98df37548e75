package org.likeness.gallery.postgres;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.gallery.error.GalleryException;
import org.likeness.gallery.error.GalleryException.Reason;
import org.likeness.gallery.store.ModelStamp;
import org.likeness.gallery.store.Schema;
import org.likeness.gallery.store.Sql;

/** Makes and recognises a gallery's tables, which have a schema of the database to themselves. */
record Setup(Database database) {
  /** Puts the gallery's schema, and the one that pgvector is in, on a session's path. */
  String searchPath() {
    return "SELECT set_config('search_path', concat_ws(',', '\"%s\"', (%s)), false)"
        .formatted(
            database.schema(),
            "SELECT extnamespace::regnamespace FROM pg_extension WHERE extname = 'vector'");
  }

  /** Refuses anything but a gallery, unchanged. With a model, a missing gallery is created. */
  boolean prepare(Sql sql, @Nullable ModelStamp model) {
    // Servers that start together take turns.
    sql.run("SELECT pg_advisory_xact_lock(hashtext('likeness'))");
    List<String> tables =
        sql.list(
            "SELECT tablename FROM pg_tables WHERE schemaname = ?",
            row -> row.getString(1),
            database.schema());
    if (tables.contains("likeness_format")) {
      sql.run(searchPath());
      Schema.requireReadable(database.toString(), sql.number("SELECT * FROM likeness_format"));
      return false;
    }
    if (!tables.isEmpty()) {
      throw new GalleryException(
          Reason.UNUSABLE,
          "%s is not a Likeness gallery: the schema %s holds other tables. Name another with ?schema=."
              .formatted(database, database.schema()));
    }
    if (model == null) {
      throw Schema.missing(database.toString());
    }
    create(sql, model);
    return true;
  }

  private void create(Sql sql, ModelStamp model) {
    requireVectors(sql);
    if (sql.number("SELECT 1 FROM pg_namespace WHERE nspname = ?", database.schema()) == 0) {
      sql.run("CREATE SCHEMA \"" + database.schema() + "\"");
    }
    sql.run(searchPath());
    Schema.create(sql, "BIGINT", "BYTEA", model);
    VectorIndex.create(sql);
    sql.run("CREATE TABLE likeness_format AS SELECT " + Schema.VERSION + " AS version");
  }

  private void requireVectors(Sql sql) {
    String recent = "string_to_array(coalesce(installed_version, default_version), '.')::int[]";
    String found = "SELECT 1 FROM pg_available_extensions WHERE name = 'vector' AND ";
    if (sql.number(found + recent + " >= '{0,8}'") == 0) {
      throw new GalleryException(
          Reason.UNUSABLE,
          database + " needs pgvector 0.8 or later. Install or update it on the server.");
    }
    try {
      sql.run("CREATE EXTENSION IF NOT EXISTS vector SCHEMA public");
    } catch (Sql.Failure e) {
      if (!"42501".equals(e.error().getSQLState())) {
        throw e;
      }
      throw new GalleryException(
          Reason.UNUSABLE,
          database
              + " does not have pgvector turned on. Have a superuser run there:"
              + " CREATE EXTENSION vector;",
          e.error());
    }
  }
}
