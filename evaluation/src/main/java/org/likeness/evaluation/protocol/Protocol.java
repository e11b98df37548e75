package org.likeness.evaluation.protocol;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.likeness.error.LikenessException;
import org.likeness.evaluation.trial.Subject;
import org.likeness.photo.PersonPhoto;

/**
 * Who trains, enrols and probes. Immutable.
 *
 * @param name as the command takes it, such as {@code lfw-view2}
 * @param description the rules in words, for the report
 * @param settings what the papers' recipes take on this data, such as its image size
 * @param whole false once it is cut down, when its figures cannot be compared with published ones
 */
public record Protocol(
    String name,
    String description,
    Overlap overlap,
    Framing framing,
    List<Fold> folds,
    List<String> settings,
    boolean whole) {
  /** Copies the lists. */
  public Protocol {
    folds = List.copyOf(folds);
    settings = List.copyOf(settings);
  }

  /** A whole protocol that leaves the recipes as they are. */
  public Protocol(
      String name, String description, Overlap overlap, Framing framing, List<Fold> folds) {
    this(name, description, overlap, framing, folds, List.of(), true);
  }

  /** This protocol with settings for the papers' recipes, each {@code key=value}. */
  public Protocol withSettings(String... more) {
    return new Protocol(name, description, overlap, framing, folds, List.of(more), whole);
  }

  /** A quick form: the first folds, each trained on its first people only. Tests stay whole. */
  public Protocol cutDown(int mostFolds, int mostPeople) {
    if (mostFolds < 1 || mostPeople < 2) {
      throw new LikenessException("A cut-down protocol needs a fold and two training people.");
    }
    List<Fold> fewer = folds.stream().limit(mostFolds).map(f -> cut(f, mostPeople)).toList();
    if (fewer.equals(folds)) {
      return this;
    }
    String cut =
        " Cut down to %d of %d folds and %d training people, so the figures are not the protocol's."
            .formatted(
                fewer.size(), folds.size(), Subject.enrol(fewer.getFirst().training()).size());
    return new Protocol(name, description + cut, overlap, framing, fewer, settings, false);
  }

  private static Fold cut(Fold fold, int people) {
    Set<String> kept =
        fold.training().stream()
            .map(PersonPhoto::person)
            .distinct()
            .limit(people)
            .collect(Collectors.toSet());
    return new Fold(
        fold.training().stream().filter(photo -> kept.contains(photo.person())).toList(),
        fold.development(),
        fold.tests());
  }
}
