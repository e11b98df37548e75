package org.likeness.gallery.postgres;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.likeness.gallery.search.Hit;
import org.likeness.gallery.store.Header;
import org.likeness.gallery.store.Sql;
import org.likeness.template.Template;

/**
 * Finds people through pgvector's HNSW graph. The graph only proposes, by the cosine of the codes
 * that count for a match; the proposed people's own templates are then scored as in any store.
 */
final class VectorIndex {
  /** Longer templates are searched without a graph. */
  private static final int MOST_DIMENSIONS = 2000;

  /** Up to this many people, even reading them all is about as quick as the graph. */
  private static final int FEW = 1000;

  /** How many people the graph proposes, beyond those that were asked for. */
  private static final int PROPOSED = 100;

  /** How many nodes a search of the graph keeps in play. */
  static final int BREADTH = 400;

  private VectorIndex() {}

  // The column takes any length, so that a migration changes rows and not the table, which would
  // pull it from under those who are reading.
  static void create(Sql sql) {
    sql.run(
        "CREATE TABLE search (person BIGINT PRIMARY KEY, dimensions INT NOT NULL,"
            + " template BYTEA NOT NULL, codes halfvec)");
  }

  static void update(Sql sql, SortedMap<Long, Optional<Template>> people) {
    people.forEach(
        (person, template) -> {
          if (template.isEmpty()) {
            sql.later("DELETE FROM search WHERE person = ?", person);
            return;
          }
          byte[] codes = positive(template.get());
          sql.later(
              "INSERT INTO search VALUES (?, ?, ?, ?::halfvec) ON CONFLICT (person) DO UPDATE"
                  + " SET template = excluded.template, codes = excluded.codes",
              person,
              codes.length,
              template.get().toBytes(),
              codes.length > MOST_DIMENSIONS ? null : Arrays.toString(codes));
        });
  }

  /** Whether the gallery's model has its graph, or needs none. */
  static boolean isBuilt(Sql sql) {
    int dimensions = positive(Header.read(sql));
    return dimensions > MOST_DIMENSIONS || graphs(sql).contains("graph_" + dimensions);
  }

  /** Builds the graph for the gallery's model unless it is there, and drops any other. */
  static void build(Sql sql) {
    if (isBuilt(sql)) {
      return;
    }
    Header header = Header.read(sql);
    int dimensions = positive(header);
    List<String> others = graphs(sql);
    // Building is many times faster while the graph fits in this memory. Parallel workers would
    // need it as shared memory, of which containers have little.
    long kilobytes = 65_536 + header.indexed() * (2L * dimensions + 1024) / 1024;
    sql.run("SET LOCAL maintenance_work_mem = " + Math.min(kilobytes, 1 << 20));
    sql.run("SET LOCAL max_parallel_maintenance_workers = 0");
    sql.runPatiently(
        ("CREATE INDEX graph_%s ON search USING hnsw ((codes::halfvec(%s)) halfvec_cosine_ops)"
                + " WHERE dimensions = %s")
            .formatted(dimensions, dimensions, dimensions));
    others.forEach(graph -> sql.run("DROP INDEX " + graph));
  }

  static void drop(Sql sql) {
    graphs(sql).forEach(graph -> sql.run("DROP INDEX " + graph));
  }

  private static List<String> graphs(Sql sql) {
    return sql.list(
        "SELECT indexname FROM pg_indexes WHERE schemaname = current_schema()"
            + " AND indexname ~ '^graph_[0-9]+$'",
        row -> row.getString(1));
  }

  /** Whether the graph is worth asking for this many people. */
  static boolean serves(Header header, int count) {
    return header.indexed() > FEW && count <= FEW && positive(header) <= MOST_DIMENSIONS;
  }

  static List<List<Hit>> propose(Sql sql, Header header, List<Template> probes, int count) {
    int dimensions = positive(header);
    String query =
        "SELECT person, template FROM search WHERE dimensions = %s ORDER BY codes::halfvec(%s) <=> ?::halfvec LIMIT ?"
            .formatted(dimensions, dimensions);
    List<List<Hit>> found = new ArrayList<>();
    for (Template probe : probes) {
      List<Hit> proposed =
          sql.list(
              query,
              row -> new Hit(row.getLong(1), probe.score(Template.fromBytes(row.getBytes(2)))),
              Arrays.toString(positive(probe)),
              count + PROPOSED);
      found.add(proposed.stream().sorted().limit(count).toList());
    }
    return found;
  }

  private static int positive(Header header) {
    return header.model().dimensions() - header.model().negative();
  }

  private static byte[] positive(Template template) {
    byte[] codes = template.codes();
    return Arrays.copyOf(codes, codes.length - template.negativeDimensions());
  }
}
