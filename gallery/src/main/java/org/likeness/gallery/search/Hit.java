package org.likeness.gallery.search;

/** A person that a search found. Hits sort best first, and equal ones oldest first. Immutable. */
public record Hit(long person, double score) implements Comparable<Hit> {
  @Override
  public int compareTo(Hit other) {
    int order = Double.compare(other.score, score);
    return order != 0 ? order : Long.compare(person, other.person);
  }
}
