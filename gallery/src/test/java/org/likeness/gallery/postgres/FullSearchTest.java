package org.likeness.gallery.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.likeness.gallery.Gallery;
import org.likeness.gallery.NewFace;
import org.likeness.gallery.Toy;
import org.likeness.gallery.search.Hit;
import org.likeness.gallery.store.Header;
import org.likeness.template.Template;
import org.likeness.testing.Prerequisites;
import org.likeness.work.Progress;

class FullSearchTest {
  @Test
  void scoresEverybodyWithOrWithoutMemoryForThem() {
    String server = System.getenv("LIKENESS_TEST_POSTGRES");
    Prerequisites.require(server != null, "PostgreSQL: see tools/postgres");
    String schema = "test_" + Long.toHexString(new Random().nextLong());
    String url = server + "?schema=" + schema;
    Random random = new Random(4);
    List<NewFace> faces =
        IntStream.range(0, 1100).mapToObj(i -> Toy.randomFace("P" + i, random)).toList();
    Template probe = faces.getLast().template();
    List<Hit> expected =
        IntStream.range(0, faces.size())
            .mapToObj(i -> new Hit(i + 1, probe.score(faces.get(i).template())))
            .sorted()
            .toList();

    try (Gallery gallery = Gallery.open(url, Toy.MODEL, Progress.SILENT);
        PostgresStore store = new PostgresStore(url, null)) {
      try {
        gallery.add(faces);
        for (FullSearch search : List.of(new FullSearch(0), new FullSearch(1 << 20))) {
          List<List<Hit>> found =
              store.read(sql -> search.nearest(sql, Header.read(sql), List.of(probe), 2000));
          assertThat(found).containsExactly(expected);
        }
      } finally {
        store.write(
            sql -> {
              sql.run("DROP SCHEMA " + schema + " CASCADE");
              return true;
            });
      }
    }
  }
}
