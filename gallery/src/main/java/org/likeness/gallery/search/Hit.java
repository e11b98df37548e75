package org.likeness.gallery.search;

/** A row that a search found. Hits sort best first, and equal ones by id. Immutable. */
public record Hit(long id, double score) implements Comparable<Hit> {
  @Override
  public int compareTo(Hit other) {
    int order = Double.compare(other.score, score);
    return order != 0 ? order : Long.compare(id, other.id);
  }
}
