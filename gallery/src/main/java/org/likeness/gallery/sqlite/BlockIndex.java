package org.likeness.gallery.sqlite;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import org.likeness.gallery.search.Block;
import org.likeness.gallery.store.Header;
import org.likeness.gallery.store.Sql;
import org.likeness.template.Template;

/**
 * People's templates, packed by id into blocks. The blocks are read at the first search, and later
 * only those that changed. Thread-safe.
 */
final class BlockIndex {
  private record Version(long block, long revision) {}

  private record Snapshot(long revision, Map<Version, Block> byVersion, List<Block> blocks) {}

  private volatile Snapshot latest = new Snapshot(-1, Map.of(), List.of());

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
    Snapshot known = latest;
    return (known.revision() == revision ? known : load(sql, revision)).blocks();
  }

  // One thread at a time, so that a large gallery is not read into memory twice.
  private synchronized Snapshot load(Sql sql, long revision) {
    Snapshot known = latest;
    if (known.revision() == revision) {
      return known;
    }
    Map<Version, Block> blocks = new LinkedHashMap<>();
    for (Version version :
        sql.list(
            "SELECT id, revision FROM block INDEXED BY block_versions ORDER BY id",
            row -> new Version(row.getLong(1), row.getLong(2)))) {
      Block block = known.byVersion().get(version);
      blocks.put(version, block != null ? block : read(sql, version.block()));
    }
    Snapshot loaded = new Snapshot(revision, blocks, List.copyOf(blocks.values()));
    if (revision > known.revision()) {
      latest = loaded;
    }
    return loaded;
  }

  private static Block read(Sql sql, long id) {
    return sql.first(
            "SELECT sides, codes FROM block WHERE id = ?",
            row -> Block.read(row.getBytes(1), row.getBytes(2)),
            id)
        .orElse(Block.EMPTY);
  }
}
