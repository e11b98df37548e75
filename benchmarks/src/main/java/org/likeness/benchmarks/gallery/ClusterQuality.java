package org.likeness.benchmarks.gallery;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.likeness.FaceModel;
import org.likeness.benchmarks.input.Checkout;
import org.likeness.gallery.cluster.Clustering;
import org.likeness.template.Template;

/** Pairwise precision and recall of clustering each set, with at most 20 photos a person. */
public final class ClusterQuality {
  private ClusterQuality() {}

  /** Prints a line for each set, and for a small library of its best-photographed people. */
  public static void main(String[] args) throws IOException {
    FaceModel model = Checkout.model();
    for (FaceSet set : FaceSet.values()) {
      List<List<Template>> people = new ArrayList<>(set.people(model));
      report(set, model, people);
      people.sort(Comparator.comparingInt(photos -> -photos.size()));
      report(set, model, people.subList(0, 5));
    }
  }

  private static void report(FaceSet set, FaceModel model, List<List<Template>> everybody) {
    List<Template> faces = new ArrayList<>();
    List<Integer> people = new ArrayList<>();
    for (List<Template> photos : everybody) {
      int count = Math.min(20, photos.size());
      people.addAll(Collections.nCopies(count, faces.size()));
      faces.addAll(photos.subList(0, count));
    }
    int[] groups = new Clustering(model).groups(faces);
    double right = pairs(faces.size(), i -> List.of(groups[i], people.get(i)));
    System.out.printf(
        "%-6s %4d people, %4d faces: precision %.3f, recall %.3f%n",
        set,
        everybody.size(),
        faces.size(),
        right / pairs(faces.size(), i -> groups[i]),
        right / pairs(faces.size(), people::get));
  }

  /** How many pairs of faces have equal keys. */
  private static long pairs(int faces, IntFunction<Object> key) {
    return IntStream.range(0, faces)
        .mapToObj(key)
        .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()))
        .values()
        .stream()
        .mapToLong(size -> size * (size - 1) / 2)
        .sum();
  }
}
