package org.likeness.evaluation.run;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.likeness.Provenance;
import org.likeness.error.LikenessException;
import org.likeness.evaluation.protocol.Fold;
import org.likeness.evaluation.protocol.Overlap;
import org.likeness.evaluation.trial.Subject;
import org.likeness.evaluation.trial.Trials;
import org.likeness.photo.PersonPhoto;

/**
 * Refuses any overlap between what is learned from and what is tested, beyond the protocol's own.
 * People are known by name, and photos by their files' content.
 */
record LeakCheck(Overlap allowed, PhotoPrints prints) {
  /** What follows the name in Ada_Lovelace_0001.jpg. */
  private static final Pattern FILE_ENDING = Pattern.compile("[ _-]?\\d*\\.\\w+$");

  /** Refuses a ready model that has seen anyone who is scored. Which photos it saw is unknown. */
  static void check(Fold fold, Candidate.Ready ready) {
    refuse(
        ready.label() + " was trained on people in this test",
        subjects(fold.scored())
            .flatMap(LeakCheck::names)
            .distinct()
            .filter(ready.model().provenance()::trainedOn),
        "Test it on other people, or give --recipe to train anew.");
  }

  /** Refuses a development set, or with {@code trains} a training set, that leaks into a test. */
  void check(Fold fold, boolean trains) {
    if (trains) {
      check("training", fold.training().stream().map(Subject::of).toList(), fold.scored());
    }
    if (fold.development() != null) {
      check("development", fold.development().trials().subjects().toList(), fold.tests());
    }
  }

  private void check(String role, List<Subject> learned, List<Trials> tests) {
    if (allowed == Overlap.LISTED) {
      return;
    }
    Set<Long> people = people(learned.stream());
    Stream<Subject> guarded = subjects(tests);
    if (allowed == Overlap.ENROLLED) {
      people.removeAll(people(tests.stream().flatMap(test -> test.references().stream())));
      guarded = tests.stream().flatMap(test -> test.probes().stream());
    }
    List<Subject> tested = guarded.toList();
    String advice = "The protocol allows this overlap only. " + allowed.description();
    refuse(
        "These people are in the " + role + " set and in the test",
        tested.stream()
            .flatMap(LeakCheck::names)
            .distinct()
            .filter(name -> people.contains(Provenance.hash(name))),
        advice);
    Map<Long, Path> photos = new HashMap<>();
    photos(learned.stream()).forEach(photo -> photos.put(prints.of(photo), photo));
    refuse(
        "These test photos are in the " + role + " set too",
        photos(tested.stream())
            .filter(photo -> photos.containsKey(prints.of(photo)))
            .map(photo -> photo + " = " + photos.get(prints.of(photo))),
        advice);
  }

  /** What {@link #check(Fold, Candidate.Ready)} can vouch for. */
  static String found(Candidate.Ready ready) {
    String people =
        ready.model().provenance().people().isEmpty()
            ? "Unknown: %s does not say who it was trained on."
            : "No test person, folder or file has the name of someone that %s was trained on. Under another name they would go unnoticed.";
    return people.formatted(ready.label())
        + (ready.model().parts().calibration() == null
            ? ""
            : " The figures at its own threshold are not held out if it was calibrated on these people, as the embedded model was on ORL.");
  }

  /** How much a fold's training set and its tests do share. */
  String found(Fold fold) {
    Set<Long> people = people(fold.training().stream().map(Subject::of));
    people.retainAll(people(subjects(fold.tests())));
    Set<Long> trained =
        fold.training().stream().map(photo -> prints.of(photo.photo())).collect(Collectors.toSet());
    Predicate<Path> shared = photo -> trained.contains(prints.of(photo));
    return "%d test people, %d reference photos and %d probe photos are in the training set."
        .formatted(
            people.size(),
            photos(fold.tests().stream().flatMap(t -> t.references().stream()))
                .filter(shared)
                .count(),
            photos(fold.tests().stream().flatMap(t -> t.probes().stream())).filter(shared).count());
  }

  // A list of pairs may not name its people, but a photo's folder or file name usually does.
  private static Stream<String> names(Subject subject) {
    Path photo = subject.photos().getFirst();
    String folder = PersonPhoto.inFolder(photo).person();
    String stem = FILE_ENDING.matcher(String.valueOf(photo.getFileName())).replaceFirst("");
    return stem.length() < 3
        ? Stream.of(subject.person(), folder)
        : Stream.of(subject.person(), folder, stem);
  }

  private static Set<Long> people(Stream<Subject> subjects) {
    return subjects
        .map(Subject::person)
        .distinct()
        .map(Provenance::hash)
        .collect(Collectors.toCollection(HashSet::new));
  }

  private static Stream<Subject> subjects(List<Trials> trials) {
    return trials.stream().flatMap(Trials::subjects);
  }

  private static Stream<Path> photos(Stream<Subject> subjects) {
    return subjects.flatMap(subject -> subject.photos().stream()).distinct();
  }

  private static void refuse(String problem, Stream<String> found, String advice) {
    List<String> leaks = found.toList();
    if (!leaks.isEmpty()) {
      throw new LikenessException(
          "%s (%d): %s%s. %s"
              .formatted(
                  problem,
                  leaks.size(),
                  String.join(", ", leaks.subList(0, Math.min(5, leaks.size()))),
                  leaks.size() > 5 ? " and more" : "",
                  advice));
    }
  }
}
