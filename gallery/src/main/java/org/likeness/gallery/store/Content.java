package org.likeness.gallery.store;

/**
 * The tables that hold personal data. Their rows are added in order of id and later erased, but
 * never changed, which is what lets a store leave no copy behind.
 */
public enum Content {
  NAME("name"),
  TEMPLATE("template"),
  CROP("crop");

  private final String table;

  Content(String table) {
    this.table = table;
  }

  /** The table's name. */
  public String table() {
    return table;
  }

  /** Adds a row, whose id must be the highest yet. */
  public void add(Sql sql, long row, byte[] bytes) {
    sql.later("INSERT INTO " + table + " VALUES (?, ?)", row, bytes);
  }
}
