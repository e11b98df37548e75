package org.likeness.gallery.sqlite;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.likeness.gallery.search.Block;
import org.likeness.gallery.search.BlockCache;
import org.likeness.gallery.store.Header;
import org.likeness.gallery.store.Sql;
import org.likeness.template.Template;

/** People's templates, packed by id into blocks. Thread-safe. */
final class BlockIndex {
  private final BlockCache cache = new BlockCache();

  // The filler takes up all of a row that lies in a b-tree page, where an old copy can stay. The
  // rest lies in overflow pages, which are zeroed when they are freed.
  static void create(Sql sql) {
    sql.run(
        "CREATE TABLE block (id INTEGER PRIMARY KEY, revision INTEGER NOT NULL,"
            + " filler BLOB, sides BLOB NOT NULL, codes BLOB NOT NULL)");
    sql.run("CREATE INDEX block_versions ON block (id, revision)");
  }

  static void update(Sql sql, Header header, SortedMap<Long, Optional<Template>> people) {
    int dimensions = header.model().dimensions();
    int span = Block.rowsFor(dimensions);
    for (var rest = people; !rest.isEmpty(); ) {
      long id = rest.firstKey() / span;
      Block block = read(sql, id).with(people.subMap(id * span, (id + 1) * span), dimensions);
      sql.run("DELETE FROM block WHERE id = ?", id);
      if (block.rows() > 0) {
        sql.run(
            "INSERT INTO block SELECT ?, ?, zeroblob(page_size), ?, ? FROM pragma_page_size",
            id,
            header.revision(),
            block.sides(),
            block.codes());
      }
      rest = people.tailMap((id + 1) * span);
    }
  }

  /** The blocks as this transaction sees them. */
  List<Block> blocks(Sql sql, long revision) {
    return cache.blocks(
        revision,
        () ->
            sql.list(
                "SELECT id, revision FROM block INDEXED BY block_versions ORDER BY id",
                row -> new BlockCache.Version(row.getLong(1), row.getLong(2))),
        id -> read(sql, id));
  }

  private static Block read(Sql sql, long id) {
    return sql.first(
            "SELECT sides, codes FROM block WHERE id = ?",
            row -> Block.read(row.getBytes(1), row.getBytes(2)),
            id)
        .orElse(Block.EMPTY);
  }
}
