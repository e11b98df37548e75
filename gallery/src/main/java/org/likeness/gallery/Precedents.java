package org.likeness.gallery;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.likeness.gallery.store.Sql;

/**
 * What a gallery already has of some new faces: their people, ids and photos. It asks for all at
 * once, and hears of each that is added meanwhile. Not thread-safe.
 */
final class Precedents {
  private record Shot(long person, long photo) {}

  private final Map<String, PersonRow> people = new HashMap<>();
  private final Map<UUID, EnrolledFace> byId = new HashMap<>();
  private final Map<Shot, EnrolledFace> byPhoto = new HashMap<>();

  Precedents(Sql sql, List<NewFace> faces) {
    List<Name> names = faces.stream().map(face -> Name.of(face.person())).toList();
    PersonRow.hashedAs(sql, names).forEach(this::note);
    FaceRow.find(sql, faces.stream().map(NewFace::id).toList())
        .forEach(row -> note(row.face(), row.person(), row.photo()));
    for (int i = 0; i < faces.size(); i++) {
      NewFace face = faces.get(i);
      person(names.get(i))
          .filter(_ -> !byId.containsKey(face.id()))
          .flatMap(person -> FaceRow.fromPhoto(sql, person.id(), face.photo()))
          .ifPresent(row -> note(row.face(), row.person(), row.photo()));
    }
  }

  Optional<PersonRow> person(Name name) {
    return Optional.ofNullable(people.get(name.folded()));
  }

  /** The face with this one's id, or else the named person's from the same photo. */
  Optional<EnrolledFace> twin(NewFace face, Name name) {
    return Optional.ofNullable(byId.get(face.id()))
        .or(() -> person(name).map(person -> byPhoto.get(new Shot(person.id(), face.photo()))));
  }

  void note(PersonRow person) {
    people.put(person.name().folded(), person);
  }

  void note(EnrolledFace face, long person, long photo) {
    byId.put(face.id(), face);
    byPhoto.put(new Shot(person, photo), face);
  }
}
