package org.likeness.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.jspecify.annotations.Nullable;
import org.likeness.gallery.search.Block;
import org.likeness.gallery.search.Hit;
import org.likeness.gallery.search.Scan;
import org.likeness.template.Template;

/** Some faces of a table, sorted by photo and face: what one task compares. Immutable. */
record Shard(List<Shard.Entry> entries) implements Serializable {
  /** Probes that pass over a block together: enough for {@link Scan}'s matrix product to pay. */
  private static final int PROBES = 512;

  record Entry(String photo, int face, @Nullable String person, byte[] template)
      implements Serializable {}

  /** The shard of rows with the columns photo, face, person and template. */
  static Shard of(Iterator<Row> rows) {
    List<Entry> entries = new ArrayList<>();
    rows.forEachRemaining(
        row ->
            entries.add(
                new Entry(row.getString(0), row.getInt(1), row.getString(2), (byte[]) row.get(3))));
    entries.sort(Comparator.comparing(Entry::photo).thenComparingInt(Entry::face));
    return new Shard(entries);
  }

  /**
   * For each face here, a row for each of the {@code top} best faces there that reach a score.
   *
   * @param oneTable whether a face may meet itself there, which then does not count
   */
  Iterator<Row> against(Shard others, int top, double least, boolean oneTable) {
    List<Block> blocks = others.blocks();
    // The iterator of a stream buffers only what one group of probes gives.
    return IntStream.range(0, Math.ceilDiv(entries.size(), PROBES))
        .boxed()
        .flatMap(
            group -> {
              List<Entry> probes = stretch(group, PROBES);
              Scan scan = new Scan(templates(probes), oneTable ? top + 1 : top, least);
              blocks.forEach(block -> scan.over(block, _ -> block.rows()));
              return IntStream.range(0, probes.size())
                  .boxed()
                  .flatMap(i -> others.rows(probes.get(i), scan.hits(i), oneTable).limit(top));
            })
        .iterator();
  }

  private Stream<Row> rows(Entry probe, List<Hit> hits, boolean oneTable) {
    return hits.stream()
        .flatMap(
            hit -> {
              Entry other = entries.get((int) hit.id());
              return oneTable && other.face == probe.face && other.photo.equals(probe.photo)
                  ? Stream.empty()
                  : Stream.of(
                      RowFactory.create(
                          probe.photo,
                          probe.face,
                          probe.person,
                          other.photo,
                          other.face,
                          other.person,
                          hit.score()));
            });
  }

  private List<Block> blocks() {
    int span = entries.isEmpty() ? 1 : Block.rowsFor(entries.getFirst().template.length);
    return IntStream.range(0, Math.ceilDiv(entries.size(), span))
        .mapToObj(i -> Block.of(templates(stretch(i, span)), (long) i * span))
        .toList();
  }

  private List<Entry> stretch(int index, int length) {
    return entries.subList(index * length, Math.min(entries.size(), (index + 1) * length));
  }

  private static List<Template> templates(List<Entry> some) {
    return some.stream().map(entry -> Template.fromBytes(entry.template)).toList();
  }
}
