package org.likeness.gallery.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;

/** The best few of the hits offered. Not thread-safe. */
public final class Best {
  private final int count;
  private final PriorityQueue<Hit> worstFirst = new PriorityQueue<>(Collections.reverseOrder());
  private double bar = Double.NEGATIVE_INFINITY;

  /** Keeps {@code count} hits. */
  public Best(int count) {
    this.count = count;
  }

  /** Hits that score less than this are not kept. */
  public double bar() {
    return bar;
  }

  /** Keeps a hit if it is among the best so far. */
  public void offer(Hit hit) {
    worstFirst.add(hit);
    if (worstFirst.size() > count) {
      worstFirst.remove();
    }
    if (worstFirst.size() == count) {
      bar = worstFirst.element().score();
    }
  }

  /** The hits, the best first. */
  public List<Hit> hits() {
    List<Hit> hits = new ArrayList<>(worstFirst);
    Collections.sort(hits);
    return hits;
  }
}
