package org.likeness.training;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.likeness.face.FaceImage;
import org.likeness.training.subspace.Classes;

/** Faces grouped by person, in a seeded order of people. Immutable. */
record People(List<List<LabelledFace>> groups) {
  static People of(List<LabelledFace> faces, long seed) {
    Map<String, List<LabelledFace>> byName =
        faces.stream()
            .collect(
                Collectors.groupingBy(LabelledFace::person, TreeMap::new, Collectors.toList()));
    List<List<LabelledFace>> groups = new ArrayList<>(byName.values());
    Collections.shuffle(groups, new SplittableRandom(seed));
    // People with several photos come first, so that every n-th person is a fair share of them.
    groups.sort(Comparator.comparing(group -> group.size() < 2));
    return new People(List.copyOf(groups));
  }

  int size() {
    return groups.size();
  }

  /** Those with at least this many photos. */
  People withPhotos(int least) {
    return where(i -> groups.get(i).size() >= least);
  }

  /** Those at the places that pass a test. */
  People where(IntPredicate place) {
    return new People(IntStream.range(0, size()).filter(place).mapToObj(groups::get).toList());
  }

  /** Everybody, with no more than their first {@code most} photos. */
  People capped(int most) {
    return new People(
        groups.stream().map(group -> group.subList(0, Math.min(most, group.size()))).toList());
  }

  /** The faces, person by person. */
  List<LabelledFace> faces() {
    return groups.stream().flatMap(List::stream).toList();
  }

  List<FaceImage> images() {
    return faces().stream().map(LabelledFace::image).toList();
  }

  /** Which of {@link #faces} belong together. */
  Classes classes() {
    return Classes.of(faces().stream().map(LabelledFace::person).toList());
  }
}
