package org.likeness.gallery.sqlite;

import org.likeness.gallery.store.Content;
import org.likeness.gallery.store.Sql;

/**
 * Erases rows so that no copy stays in the file.
 *
 * <p>SQLite's {@code secure_delete} zeroes a deleted row where it is now, but not where it was
 * before its page was last rebalanced. Appending a row and shrinking one rebalance nothing. So a
 * row is emptied rather than deleted, and a table that is mostly such rows is written afresh.
 */
final class Erasure {
  private static final int TOLERATED = 1000;

  private Erasure() {}

  static void create(Sql sql) {
    sql.run("CREATE TABLE erased (content TEXT PRIMARY KEY, count INTEGER NOT NULL)");
    for (Content content : Content.values()) {
      sql.run("INSERT INTO erased VALUES (?, 0)", content.table());
    }
  }

  static void erase(Sql sql, Content content, long row) {
    sql.run("UPDATE " + content.table() + " SET bytes = NULL WHERE id = ?", row);
    sql.run("UPDATE erased SET count = count + 1 WHERE content = ?", content.table());
  }

  /** Reclaims the space of emptied rows, at a cost in proportion to their number. */
  static void reclaim(Sql sql) {
    for (Content content : Content.values()) {
      String table = content.table();
      String excess = "SELECT count - people - faces FROM erased, gallery WHERE content = ?";
      if (sql.number(excess, table) > TOLERATED) {
        sql.run("CREATE TABLE kept (id INTEGER PRIMARY KEY, bytes BLOB)");
        sql.run("INSERT INTO kept SELECT * FROM " + table + " WHERE bytes NOTNULL ORDER BY id");
        sql.run("DROP TABLE " + table);
        sql.run("ALTER TABLE kept RENAME TO " + table);
        sql.run("UPDATE erased SET count = 0 WHERE content = ?", table);
      }
    }
  }
}
