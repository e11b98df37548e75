package org.likeness.training.subspace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.likeness.training.linalg.Matrix;

/** Which samples belong together. Immutable. */
public record Classes(List<int[]> members) {
  /** Groups samples by their labels, in the order of first appearance. */
  public static Classes of(List<?> labels) {
    Map<Object, List<Integer>> groups = new LinkedHashMap<>();
    for (int i = 0; i < labels.size(); i++) {
      groups.computeIfAbsent(labels.get(i), label -> new ArrayList<>()).add(i);
    }
    return new Classes(
        groups.values().stream().map(group -> group.stream().mapToInt(i -> i).toArray()).toList());
  }

  /** The number of classes. */
  public int size() {
    return members.size();
  }

  /** The rows of one class, not copied. */
  public Matrix rows(int index, Matrix samples) {
    return new Matrix(
        Arrays.stream(members.get(index)).mapToObj(samples::row).toArray(float[][]::new));
  }
}
