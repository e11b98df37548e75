package org.likeness.gallery.cluster;

/** Two faces, and how alike their groups were when last looked at. The best link sorts first. */
record Link(int a, int b, double score) implements Comparable<Link> {
  @Override
  public int compareTo(Link other) {
    int order = Double.compare(other.score, score);
    if (order != 0) {
      return order;
    }
    return a != other.a ? Integer.compare(a, other.a) : Integer.compare(b, other.b);
  }
}
