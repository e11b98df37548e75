package org.likeness.gallery.cluster;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.likeness.template.Template;
import org.likeness.work.Progress;

/** Merges the two most alike groups, again and again, among those that a link joins. */
final class AverageLinkage {
  /** Groups that share more of their photos than mirrors and collages explain are two people. */
  private static final double SHARED_PHOTOS = 0.1;

  private final List<Template> faces;
  private final int[] photos;
  private final int[] parents;
  private final Map<Integer, Sums> groups = new HashMap<>();

  private AverageLinkage(List<Template> faces, int[] photos) {
    this.faces = faces;
    this.photos = photos;
    parents = IntStream.range(0, faces.size()).toArray();
  }

  /** For each face, a face that stands for its group. Groups merge down to the threshold. */
  static int[] roots(List<Template> faces, int[] photos, double threshold, Progress progress) {
    AverageLinkage linkage = new AverageLinkage(faces, photos);
    PriorityQueue<Link> queue = new PriorityQueue<>(Neighbours.of(faces, threshold, progress));
    for (Link link; (link = queue.poll()) != null; ) {
      int a = linkage.root(link.a());
      int b = linkage.root(link.b());
      if (a != b) {
        Sums first = linkage.sums(a);
        Sums second = linkage.sums(b);
        double score = first.meanScore(second);
        // Groups that have grown since the link was scored wait for their turn again.
        if (score >= threshold && score < link.score() - 1e-4) {
          queue.add(new Link(a, b, score));
        } else if (score >= threshold && first.size() >= second.size()) {
          linkage.merge(a, first, b, second);
        } else if (score >= threshold) {
          linkage.merge(b, second, a, first);
        }
      }
    }
    return IntStream.range(0, faces.size()).map(linkage::root).toArray();
  }

  private void merge(int into, Sums larger, int from, Sums smaller) {
    if (larger.photosWith(smaller) <= SHARED_PHOTOS * smaller.size()) {
      larger.absorb(smaller);
      groups.put(into, larger);
      groups.remove(from);
      parents[from] = into;
    }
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
