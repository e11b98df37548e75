package org.likeness.gallery.cluster;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.likeness.template.Template;
import org.likeness.work.Progress;

/** Merges the two most alike groups, again and again, among those that a link joins. */
final class AverageLinkage {
  /** Groups that share more of their photos than mirrors and collages explain are two people. */
  private static final double SHARED_PHOTOS = 0.1;

  private static final double ROUNDING = 1e-4;

  private final List<Template> faces;
  private final int[] photos;
  private final int[] parents;
  private final Map<Integer, Sums> groups = new HashMap<>();

  private AverageLinkage(List<Template> faces, int[] photos) {
    this.faces = faces;
    this.photos = photos;
    parents = IntStream.range(0, faces.size()).toArray();
  }

  /**
   * For each face, a face that stands for its group.
   *
   * @param threshold the score down to which groups merge, given how many are left; it never rises
   *     as they get fewer
   */
  static int[] roots(
      List<Template> faces, int[] photos, IntToDoubleFunction threshold, Progress progress) {
    AverageLinkage linkage = new AverageLinkage(faces, photos);
    double least = threshold.applyAsDouble(1);
    PriorityQueue<Link> queue = new PriorityQueue<>(Neighbours.of(faces, least, progress));
    int left = faces.size();
    for (Link link;
        (link = queue.poll()) != null && link.score() >= threshold.applyAsDouble(left); ) {
      int a = linkage.root(link.a());
      int b = linkage.root(link.b());
      if (a != b) {
        double score = linkage.sums(a).meanScore(linkage.sums(b));
        if (score >= link.score() - ROUNDING) {
          left -= linkage.merge(a, b) ? 1 : 0;
        } else if (score >= least) {
          // The groups have grown since the link was scored, and wait for their turn again.
          queue.add(new Link(a, b, score));
        }
      }
    }
    return IntStream.range(0, faces.size()).map(linkage::root).toArray();
  }

  private boolean merge(int into, int from) {
    Sums larger = sums(into);
    Sums smaller = sums(from);
    if (larger.size() < smaller.size()) {
      return merge(/* into= */ from, /* from= */ into);
    }
    if (larger.photosWith(smaller) > SHARED_PHOTOS * smaller.size()) {
      return false;
    }
    larger.absorb(smaller);
    groups.put(into, larger);
    groups.remove(from);
    parents[from] = into;
    return true;
  }

  private Sums sums(int root) {
    Sums group = groups.get(root);
    return group != null ? group : new Sums(faces.get(root), photos[root]);
  }

  private int root(int face) {
    int root = face;
    while (parents[root] != root) {
      root = parents[root];
    }
    return root;
  }
}
