package org.likeness.gallery.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.likeness.gallery.search.Block;
import org.likeness.gallery.search.Hit;
import org.likeness.gallery.search.Scan;
import org.likeness.template.Template;
import org.likeness.work.Parallel;
import org.likeness.work.Progress;

/**
 * Links each face to the most alike of the faces before it. That takes half of the all-pairs
 * product and none of its memory. It also ties bursts of near-identical photos together, which
 * plain nearest neighbours would not: the first face of a burst has only other bursts to look to.
 */
final class Neighbours {
  private static final int LINKS_A_FACE = 16;

  private Neighbours() {}

  /** The links that score at least {@code threshold}. */
  static List<Link> of(List<Template> faces, double threshold, Progress progress) {
    int span = Block.rowsFor(faces.getFirst().codes().length);
    int count = Math.ceilDiv(faces.size(), span);
    IntFunction<List<Template>> stretch =
        i -> faces.subList(i * span, Math.min(faces.size(), (i + 1) * span));
    List<Block> blocks = Parallel.map(count, i -> Block.of(stretch.apply(i), (long) i * span));
    Runnable done = progress.start("Comparing", (long) count * (count + 1) / 2);
    // The longest rows come first, so that the threads end together.
    return Parallel.map(
            count,
            i -> row(blocks.subList(0, count - i), stretch.apply(count - 1 - i), threshold, done))
        .stream()
        .flatMap(List::stream)
        .toList();
  }

  /** The links of the faces in the last of the blocks. */
  private static List<Link> row(
      List<Block> blocks, List<Template> faces, double threshold, Runnable done) {
    int first = (int) blocks.getLast().ids()[0];
    Scan scan = new Scan(faces, LINKS_A_FACE, threshold);
    for (Block block : blocks) {
      scan.over(block, probe -> (int) Math.min(block.rows(), first + probe - block.ids()[0]));
      done.run();
    }
    List<Link> links = new ArrayList<>();
    for (int probe = 0; probe < faces.size(); probe++) {
      for (Hit hit : scan.hits(probe)) {
        links.add(new Link(first + probe, (int) hit.id(), hit.score()));
      }
    }
    return links;
  }
}
