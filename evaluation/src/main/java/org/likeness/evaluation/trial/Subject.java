package org.likeness.evaluation.trial;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.likeness.photo.PersonPhoto;

/**
 * One side of a comparison. Immutable.
 *
 * @param key names it in a score file
 * @param photos a probe's photo, or all that a person is enrolled with; none if only scores are
 *     known
 */
public record Subject(String person, String key, List<Path> photos) {
  /** Copies the list. */
  public Subject {
    photos = List.copyOf(photos);
  }

  /** One photo. */
  public static Subject of(PersonPhoto photo) {
    return new Subject(photo.person(), photo.photo().toString(), List.of(photo.photo()));
  }

  /** One subject a person, with all of their photos. */
  public static List<Subject> enrol(List<PersonPhoto> photos) {
    Map<String, List<Path>> people = new LinkedHashMap<>();
    photos.forEach(p -> people.computeIfAbsent(p.person(), _ -> new ArrayList<>()).add(p.photo()));
    return people.entrySet().stream()
        .map(person -> new Subject(person.getKey(), person.getKey(), person.getValue()))
        .toList();
  }
}
