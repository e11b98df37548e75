package org.likeness.evaluation.dataset;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.likeness.error.LikenessException;
import org.likeness.evaluation.protocol.Fold;
import org.likeness.evaluation.protocol.Overlap;
import org.likeness.evaluation.protocol.Protocol;
import org.likeness.evaluation.trial.Subject;
import org.likeness.evaluation.trial.Trials;
import org.likeness.face.FaceSearch;
import org.likeness.photo.PeopleFolder;
import org.likeness.photo.PersonPhoto;

/** A user's folder with one sub-folder a person, cross-validated over people. */
final class OwnFolder {
  /** Bounds the search, whose comparisons grow with the square of the people. */
  private static final int MOST_SEARCHED = 1000;

  private OwnFolder() {}

  static Protocol protocol(DataSource source) {
    PeopleFolder folder = PeopleFolder.read(source.data());
    List<Subject> people = new ArrayList<>(Subject.enrol(folder.photos()));
    int count = source.folds();
    long repeated = people.stream().filter(person -> person.photos().size() > 1).count();
    if (count < 1 || repeated < 2L * count) {
      throw new LikenessException(
          "%s has %d people with several photos. Each of the %d folds needs two; see --folds."
              .formatted(source.data(), repeated, count));
    }
    Collections.shuffle(people, new Random(source.seed()));
    // Stable, so that the deal stays random and every fold gets its share of true pairs.
    people.sort(Comparator.comparing(person -> person.photos().size() == 1));
    List<Fold> folds = new ArrayList<>();
    for (int fold = 0; fold < count; fold++) {
      List<Subject> test = new ArrayList<>();
      List<Subject> training = new ArrayList<>();
      for (int i = 0; i < people.size(); i++) {
        (i % count == fold ? test : training).add(people.get(i));
      }
      folds.add(Fold.of(photos(training), Trials.allPairs("", photos(test)), search(test)));
    }
    String split =
        count == 1
            ? "All %d people are tested".formatted(people.size())
            : "The %d people are dealt into %d folds with seed %d. While the others train, each is tested"
                .formatted(people.size(), count, source.seed());
    int loose = folder.loose().size();
    return new Protocol(
        "folder",
        split
            + " on pairs, with at most 8 photos a person, and on a search in which people enrol with their first photo and up to a quarter stay strangers."
            + (loose == 0 ? "" : " Photos in no person's folder, and so left out: " + loose + "."),
        Overlap.NONE,
        source.framing(FaceSearch.DEFAULT),
        folds);
  }

  private static Trials search(List<Subject> people) {
    List<PersonPhoto> enrolled = new ArrayList<>();
    List<PersonPhoto> probes = new ArrayList<>();
    for (int i = 0; i < Math.min(people.size(), MOST_SEARCHED); i++) {
      List<PersonPhoto> photos = photos(List.of(people.get(i)));
      int first = i % 4 == 3 ? 0 : 1;
      enrolled.addAll(photos.subList(0, first));
      probes.addAll(photos.subList(first, Math.min(photos.size(), Trials.PHOTOS_A_PERSON)));
    }
    return Trials.search("search", enrolled, probes);
  }

  private static List<PersonPhoto> photos(List<Subject> people) {
    return people.stream()
        .flatMap(p -> p.photos().stream().map(photo -> new PersonPhoto(p.person(), photo)))
        .toList();
  }
}
