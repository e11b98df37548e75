package org.likeness.evaluation.wrap;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.likeness.evaluation.dataset.DataSource;
import org.likeness.evaluation.dataset.Protocols;
import org.likeness.evaluation.protocol.Framing;
import org.likeness.evaluation.protocol.Protocol;
import org.likeness.evaluation.trial.Subject;
import org.likeness.evaluation.trial.Trials;
import org.likeness.face.FaceSearch;
import org.likeness.photo.PersonPhoto;
import org.likeness.template.Template;
import org.likeness.training.PairScores;

/** The pairs of photos to calibrate on, and how to find their faces. Immutable. */
public record CalibrationSet(Trials trials, Framing framing) {
  /** They make two million pairs, which show rates down to about one in 100,000. */
  private static final int MOST_PHOTOS = 2000;

  /** All pairs among up to 2,000 photos, at most eight a person, of those with several first. */
  public static CalibrationSet ofPeople(List<PersonPhoto> photos, FaceSearch search) {
    List<Subject> people = new ArrayList<>(Subject.enrol(photos));
    Collections.shuffle(people, new SplittableRandom(0));
    people.sort(Comparator.comparing(person -> person.photos().size() < 2));
    List<PersonPhoto> chosen =
        people.stream()
            .flatMap(
                person ->
                    person.photos().stream()
                        .limit(Trials.PHOTOS_A_PERSON)
                        .map(photo -> new PersonPhoto(person.person(), photo)))
            .limit(MOST_PHOTOS)
            .toList();
    return new CalibrationSet(Trials.allPairs("", chosen), new Framing.Found(search));
  }

  /** The pairs in a file that the {@code pairs} protocol reads. */
  public static CalibrationSet ofPairs(Path list, FaceSearch search) {
    Protocol protocol = Protocols.named("pairs", DataSource.of(list, search));
    return new CalibrationSet(protocol.folds().getFirst().tests().getFirst(), protocol.framing());
  }

  /** Every photo, once. */
  public List<Path> photos() {
    return trials.subjects().map(CalibrationSet::photo).distinct().toList();
  }

  /** The photos of up to {@code count} true pairs and as many of strangers, spread over the set. */
  Set<Path> sample(int count) {
    Set<Path> photos = new HashSet<>();
    for (boolean genuine : List.of(true, false)) {
      int[] all =
          IntStream.range(0, trials.size()).filter(i -> trials.isGenuine(i) == genuine).toArray();
      for (int at = 0; at < all.length; at += Math.ceilDiv(all.length, count)) {
        photos.add(photo(trials.referenceOf(all[at])));
        photos.add(photo(trials.probeOf(all[at])));
      }
    }
    return photos;
  }

  /** The scores of the pairs that have both templates. */
  PairScores scores(Map<Path, Template> templates) {
    DoubleStream.Builder genuine = DoubleStream.builder();
    DoubleStream.Builder impostor = DoubleStream.builder();
    Map<String, Set<String>> strangers = new HashMap<>();
    for (int i = 0; i < trials.size(); i++) {
      Template a = templates.get(photo(trials.referenceOf(i)));
      Template b = templates.get(photo(trials.probeOf(i)));
      if (a != null && b != null) {
        String one = trials.referenceOf(i).person();
        String other = trials.probeOf(i).person();
        int order = one.compareTo(other);
        (order == 0 ? genuine : impostor).add(a.score(b));
        if (order != 0) {
          strangers
              .computeIfAbsent(order < 0 ? one : other, _ -> new HashSet<>())
              .add(order < 0 ? other : one);
        }
      }
    }
    return new PairScores(
        genuine.build().toArray(),
        impostor.build().toArray(),
        strangers.values().stream().mapToLong(Set::size).sum());
  }

  /** How many people the photos that have a template show. */
  int people(Set<Path> used) {
    return (int)
        trials
            .subjects()
            .filter(s -> used.contains(photo(s)))
            .map(Subject::person)
            .distinct()
            .count();
  }

  private static Path photo(Subject subject) {
    return subject.photos().getFirst();
  }
}
