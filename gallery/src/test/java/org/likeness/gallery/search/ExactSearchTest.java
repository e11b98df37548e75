package org.likeness.gallery.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.template.Template;

class ExactSearchTest {
  @ParameterizedTest
  @CsvSource({"7, 0, 1, 2", "100, 20, 5, 2", "333, 33, 3000, 2", "70, 35, 3, 101"})
  void agreesWithScoringOneByOne(int dimensions, int negative, int count, int asked) {
    Random random = new Random(dimensions);
    List<Template> all =
        Stream.generate(() -> template(dimensions, negative, random)).limit(2001).toList();
    List<Block> blocks = new ArrayList<>();
    for (int from = 0; from < all.size(); from += 50) {
      Block block = Block.of(all.subList(from, Math.min(all.size(), from + 50)), from);
      blocks.add(Block.read(block.sides(), block.codes()));
    }
    List<Template> probes = all.subList(all.size() - asked, all.size());

    List<List<Hit>> found = ExactSearch.nearest(blocks, probes, count);

    for (int p = 0; p < probes.size(); p++) {
      Template probe = probes.get(p);
      assertThat(found.get(p))
          .isEqualTo(
              IntStream.range(0, all.size())
                  .mapToObj(i -> new Hit(i, probe.score(all.get(i))))
                  .sorted()
                  .limit(count)
                  .toList());
    }
  }

  private static Template template(int dimensions, int negative, Random random) {
    byte[] codes = new byte[dimensions];
    for (int i = 0; i < dimensions; i++) {
      codes[i] = (byte) random.nextInt(-127, 128);
    }
    return new Template(
        1,
        negative,
        codes,
        random.nextFloat(0.001f, 0.002f),
        random.nextFloat(),
        random.nextFloat(0.05f, 0.2f),
        1);
  }
}
