package org.likeness.evaluation.trial;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.likeness.photo.PersonPhoto;

/**
 * A set of comparisons. Comparison i is of {@code references[reference[i]]} with {@code
 * probes[probe[i]]}, and is genuine if both are one person. The arrays are shared: do not write to
 * them.
 *
 * @param name empty for a protocol's main set; otherwise it prefixes the set's metrics
 * @param search whether each probe meets every reference, one a person, so that ranks mean
 *     something
 */
public record Trials(
    String name,
    List<Subject> references,
    List<Subject> probes,
    int[] reference,
    int[] probe,
    boolean search) {
  /** The photos of a person that {@link #allPairs} takes, so that nobody outweighs the rest. */
  public static final int PHOTOS_A_PERSON = 8;

  /** The most comparisons that {@link #allPairs} makes. */
  private static final int MOST_PAIRS = 10_000_000;

  /** Copies the lists. */
  public Trials {
    references = List.copyOf(references);
    probes = List.copyOf(probes);
  }

  /** Every probe against every enrolled person. */
  public static Trials search(String name, List<PersonPhoto> enrolled, List<PersonPhoto> probes) {
    List<Subject> people = Subject.enrol(enrolled);
    return where(name, people, subjects(probes), true, (_, _) -> true);
  }

  /** Enrolled people claim to be themselves, and all others claim to be each enrolled person. */
  public static Trials claims(String name, List<PersonPhoto> enrolled, List<PersonPhoto> probes) {
    List<Subject> people = Subject.enrol(enrolled);
    Set<String> clients = people.stream().map(Subject::person).collect(Collectors.toSet());
    return where(
        name,
        people,
        subjects(probes),
        false,
        (r, p) ->
            !clients.contains(probes.get(p).person())
                || people.get(r).person().equals(probes.get(p).person()));
  }

  /** These pairs. */
  public static Trials pairs(String name, List<PersonPair> pairs) {
    int[] each = IntStream.range(0, pairs.size()).toArray();
    return new Trials(
        name,
        subjects(pairs.stream().map(PersonPair::a).toList()),
        subjects(pairs.stream().map(PersonPair::b).toList()),
        each,
        each,
        false);
  }

  /**
   * Every pair among the first {@link #PHOTOS_A_PERSON} photos of each person. Past ten million
   * pairs, a photo meets only as many of those listed before it as keep within that number; these
   * always include its own person's.
   */
  public static Trials allPairs(String name, List<PersonPhoto> photos) {
    List<Subject> all = new ArrayList<>();
    for (Subject person : Subject.enrol(photos)) {
      person.photos().stream()
          .limit(PHOTOS_A_PERSON)
          .forEach(photo -> all.add(Subject.of(new PersonPhoto(person.person(), photo))));
    }
    int count = all.size();
    int reach =
        count * (count - 1L) / 2 <= MOST_PAIRS
            ? count
            : Math.max(PHOTOS_A_PERSON, MOST_PAIRS / count);
    IntStream.Builder reference = IntStream.builder();
    IntStream.Builder probe = IntStream.builder();
    for (int p = 0; p < count; p++) {
      for (int r = Math.max(0, p - reach); r < p; r++) {
        reference.add(r);
        probe.add(p);
      }
    }
    return new Trials(name, all, all, reference.build().toArray(), probe.build().toArray(), false);
  }

  private static Trials where(
      String name,
      List<Subject> references,
      List<Subject> probes,
      boolean search,
      BiPredicate<Integer, Integer> wanted) {
    IntStream.Builder reference = IntStream.builder();
    IntStream.Builder probe = IntStream.builder();
    for (int p = 0; p < probes.size(); p++) {
      for (int r = 0; r < references.size(); r++) {
        if (wanted.test(r, p)) {
          reference.add(r);
          probe.add(p);
        }
      }
    }
    return new Trials(
        name, references, probes, reference.build().toArray(), probe.build().toArray(), search);
  }

  private static List<Subject> subjects(List<PersonPhoto> photos) {
    return photos.stream().map(Subject::of).toList();
  }

  /** The number of comparisons. */
  public int size() {
    return reference.length;
  }

  /** The reference of comparison {@code i}. */
  public Subject referenceOf(int i) {
    return references.get(reference[i]);
  }

  /** The probe of comparison {@code i}. */
  public Subject probeOf(int i) {
    return probes.get(probe[i]);
  }

  /** Whether comparison {@code i} is of one person. */
  public boolean isGenuine(int i) {
    return referenceOf(i).person().equals(probeOf(i).person());
  }

  /** The references, and then the probes. */
  public Stream<Subject> subjects() {
    return Stream.concat(references.stream(), probes.stream());
  }
}
