package org.likeness.gallery.postgres;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.likeness.gallery.search.Block;
import org.likeness.gallery.search.BlockCache;
import org.likeness.gallery.search.BlockCache.Version;
import org.likeness.gallery.search.ExactSearch;
import org.likeness.gallery.search.Hit;
import org.likeness.gallery.search.Scan;
import org.likeness.gallery.store.Header;
import org.likeness.gallery.store.Sql;
import org.likeness.template.Template;

/**
 * Scores everybody, as a file's search does. The templates stay in memory if they fit, and each
 * search first checks them against what its transaction sees. Thread-safe.
 */
final class FullSearch {
  // A restored backup or a promoted replica gives the same revisions and ids to other people.
  private static final String STATE =
      "SELECT concat_ws(' ', revision, xmin, pg_postmaster_start_time()) FROM gallery";

  private final BlockCache cache = new BlockCache();
  private final long memory;

  /** Keeps at most this many bytes of codes. A larger gallery is read anew for each search. */
  FullSearch(long memory) {
    this.memory = memory;
  }

  List<List<Hit>> nearest(Sql sql, Header header, List<Template> probes, int count) {
    int dimensions = header.model().dimensions();
    if (header.indexed() * dimensions <= memory) {
      List<Block> blocks =
          cache.blocks(
              sql.first(STATE, row -> row.getString(1)).orElseThrow(),
              () -> versions(sql, dimensions),
              id -> read(sql, id, dimensions));
      return ExactSearch.nearest(blocks, probes, count);
    }
    Scan scan = new Scan(probes, count, Double.NEGATIVE_INFINITY);
    for (Version version : versions(sql, dimensions)) {
      Block block = read(sql, version.block(), dimensions);
      scan.over(block, _ -> block.rows());
    }
    return IntStream.range(0, probes.size()).mapToObj(scan::hits).toList();
  }

  /** A block's stamp adds up its people's draws, which hash their templates, weighted by place. */
  private static List<Version> versions(Sql sql, int dimensions) {
    int span = Block.rowsFor(dimensions);
    return sql.list(
        "SELECT id / %s, sum(draw / (id %% %s + 1)) FROM person WHERE draw IS NOT NULL GROUP BY 1"
            .formatted(span, span),
        row -> new Version(row.getLong(1), row.getBigDecimal(2).longValue()));
  }

  private static Block read(Sql sql, long id, int dimensions) {
    int span = Block.rowsFor(dimensions);
    SortedMap<Long, Optional<Template>> rows = new TreeMap<>();
    sql.forEach(
        "SELECT person, template FROM search WHERE person >= ? AND person < ?",
        row -> Map.entry(row.getLong(1), Template.fromBytes(row.getBytes(2))),
        one -> rows.put(one.getKey(), Optional.of(one.getValue())),
        id * span,
        (id + 1) * span);
    return Block.EMPTY.with(rows, dimensions);
  }
}
