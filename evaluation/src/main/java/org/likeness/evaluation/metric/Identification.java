package org.likeness.evaluation.metric;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The identification metrics of some searches of one gallery. Immutable and thread-safe. */
public record Identification(List<Search> searches) {
  /** Copies the list. */
  public Identification {
    searches = List.copyOf(searches);
  }

  /** The share of enrolled people's probes whose person is among the first {@code k}. */
  public double rank(int k) {
    return enrolled().mapToInt(search -> search.rank() <= k ? 1 : 0).average().orElse(Double.NaN);
  }

  /** The cumulative match characteristic: {@link #rank} for 1 to {@code ranks}. */
  public double[] cmc(int ranks) {
    return IntStream.rangeClosed(1, ranks).mapToDouble(this::rank).toArray();
  }

  /**
   * Open-set identification, as scores. The true accepts of the result are the detection and
   * identification rate: the right person is first, and reaches the threshold. Its FMR is the false
   * positive identification rate: the share of strangers who are given a name. Where no probe is a
   * stranger, each stands in for one, with its own person taken out of the gallery.
   */
  public Scores openSet() {
    boolean strangers = searches.stream().anyMatch(search -> !search.isEnrolled());
    return new Scores(
        enrolled().mapToDouble(search -> search.rank() == 1 ? search.own() : Double.NaN).toArray(),
        searches.stream()
            .filter(search -> !strangers || !search.isEnrolled())
            .mapToDouble(Search::rival)
            .toArray());
  }

  private Stream<Search> enrolled() {
    return searches.stream().filter(Search::isEnrolled);
  }
}
