package org.likeness.gallery.search;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.likeness.template.Template;
import org.likeness.work.Parallel;

/** Scores every row of some blocks against some probes, on all cores. */
public final class ExactSearch {
  /** Blocks a thread, below which waking another costs more than it saves. */
  private static final int WORTH_A_THREAD = 8;

  private ExactSearch() {}

  /** The {@code count} best rows for each probe, the best first. */
  public static List<List<Hit>> nearest(List<Block> blocks, List<Template> probes, int count) {
    long work = (long) blocks.size() * probes.size();
    AtomicInteger next = new AtomicInteger();
    List<Scan> scans =
        Parallel.map(
            Math.clamp(work / WORTH_A_THREAD, 1, Parallel.threads()),
            _ -> {
              Scan scan = new Scan(probes, count, Double.NEGATIVE_INFINITY);
              for (int index; (index = next.getAndIncrement()) < blocks.size(); ) {
                Block block = blocks.get(index);
                scan.over(block, _ -> block.rows());
              }
              return scan;
            });
    List<List<Hit>> found = new ArrayList<>();
    for (int probe = 0; probe < probes.size(); probe++) {
      Best best = new Best(count, Double.NEGATIVE_INFINITY);
      for (Scan scan : scans) {
        scan.hits(probe).forEach(best::offer);
      }
      found.add(best.hits());
    }
    return found;
  }
}
