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

  /** Far more than a rough score can be off by. */
  private static final double SLACK = 1e-3;

  private ExactSearch() {}

  /** The {@code count} best rows for each probe, the best first. */
  public static List<List<Hit>> nearest(List<Block> blocks, List<Template> probes, int count) {
    long work = (long) blocks.size() * probes.size();
    AtomicInteger next = new AtomicInteger();
    List<List<Best>> shares =
        Parallel.map(
            Math.clamp(work / WORTH_A_THREAD, 1, Parallel.threads()),
            _ -> scan(blocks, next, probes, count));
    List<List<Hit>> found = new ArrayList<>();
    for (int probe = 0; probe < probes.size(); probe++) {
      Best best = new Best(count);
      for (List<Best> share : shares) {
        share.get(probe).hits().forEach(best::offer);
      }
      found.add(best.hits());
    }
    return found;
  }

  /** Takes blocks until none is left. Each meets all probes while it is in the cache. */
  private static List<Best> scan(
      List<Block> blocks, AtomicInteger next, List<Template> probes, int count) {
    List<Best> best = new ArrayList<>();
    List<float[]> queries = new ArrayList<>();
    for (Template probe : probes) {
      best.add(new Best(count));
      queries.add(probe.query());
    }
    float[] dots = new float[0];
    float[] rough = dots;
    for (int index; (index = next.getAndIncrement()) < blocks.size(); ) {
      Block block = blocks.get(index);
      if (dots.length < block.rows()) {
        dots = new float[block.rows()];
        rough = new float[block.rows()];
      }
      for (int probe = 0; probe < probes.size(); probe++) {
        block.dots(queries.get(probe), dots);
        block.roughScores(probes.get(probe), dots, rough);
        collect(block, probes.get(probe), dots, rough, best.get(probe));
      }
    }
    return best;
  }

  private static void collect(Block block, Template probe, float[] dots, float[] rough, Best best) {
    float bar = lowered(best.bar());
    for (int row = 0; row < block.rows(); row++) {
      if (rough[row] >= bar) {
        best.offer(new Hit(block.ids()[row], block.score(probe, row, dots[row])));
        bar = lowered(best.bar());
      }
    }
  }

  private static float lowered(double bar) {
    return (float) (bar - SLACK * (1 + Math.abs(bar)));
  }
}
