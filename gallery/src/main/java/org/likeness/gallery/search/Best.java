package org.likeness.gallery.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;

/** The best few of the hits offered. Not thread-safe. */
final class Best {
  private final int count;
  private final PriorityQueue<Hit> worstFirst = new PriorityQueue<>(Collections.reverseOrder());
  private double bar;

  /** Keeps {@code count} hits that score at least {@code least}. */
  Best(int count, double least) {
    this.count = count;
    bar = least;
  }

  /** Hits that score less than this are not kept. */
  double bar() {
    return bar;
  }

  void offer(Hit hit) {
    if (hit.score() >= bar) {
      worstFirst.add(hit);
      if (worstFirst.size() > count) {
        worstFirst.remove();
      }
      if (worstFirst.size() == count) {
        bar = worstFirst.element().score();
      }
    }
  }

  /** The hits, the best first. */
  List<Hit> hits() {
    List<Hit> hits = new ArrayList<>(worstFirst);
    Collections.sort(hits);
    return hits;
  }
}
