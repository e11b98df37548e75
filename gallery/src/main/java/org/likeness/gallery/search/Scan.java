package org.likeness.gallery.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.likeness.template.Template;

/** Some probes on their way through blocks, with the best rows so far. Not thread-safe. */
public final class Scan {
  /** Far more than a rough score can be off by. */
  private static final double SLACK = 1e-3;

  /** The number of probes from which a matrix product is faster. */
  private static final int MANY = 96;

  private final List<Template> probes;
  private final List<float[]> queries = new ArrayList<>();
  private final List<Best> best = new ArrayList<>();
  private float[] dots = new float[0];
  private float[] rough = new float[0];
  private @Nullable Products products;

  /** Keeps for each probe the {@code count} best rows that score at least {@code least}. */
  public Scan(List<Template> probes, int count, double least) {
    this.probes = probes;
    for (Template probe : probes) {
      queries.add(probe.query());
      best.add(new Best(count, least));
    }
  }

  /**
   * Scores a block against every probe, while it is in the cache.
   *
   * @param rows how many of the block's first rows count, given a probe's index
   */
  public void over(Block block, IntUnaryOperator rows) {
    if (dots.length < block.rows()) {
      dots = new float[block.rows()];
      rough = new float[block.rows()];
      products = probes.size() >= MANY ? new Products(queries, block.rows()) : null;
    }
    if (products != null) {
      products.load(block);
    }
    for (int probe = 0; probe < probes.size(); probe++) {
      if (products != null) {
        products.dots(probe, block.rows(), dots);
      } else {
        block.dots(queries.get(probe), dots);
      }
      block.roughScores(probes.get(probe), dots, rough);
      collect(block, rows.applyAsInt(probe), probes.get(probe), best.get(probe));
    }
  }

  private void collect(Block block, int rows, Template probe, Best kept) {
    float bar = lowered(kept.bar());
    for (int row = 0; row < rows; row++) {
      if (rough[row] >= bar) {
        kept.offer(new Hit(block.ids()[row], block.score(probe, row, dots[row])));
        bar = lowered(kept.bar());
      }
    }
  }

  private static float lowered(double bar) {
    return (float) (bar - SLACK * (1 + Math.abs(bar)));
  }

  /** A probe's best rows, the best first. */
  public List<Hit> hits(int probe) {
    return best.get(probe).hits();
  }
}
