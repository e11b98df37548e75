package org.likeness.gallery;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.likeness.FaceModel;
import org.likeness.batch.Outcome;
import org.likeness.batch.PhotoBatch;
import org.likeness.face.ChosenFace;
import org.likeness.face.FaceImage;
import org.likeness.face.FaceSearch;
import org.likeness.gallery.store.Store;
import org.likeness.photo.PersonPhoto;
import org.likeness.photo.Photo;
import org.likeness.template.Template;
import org.likeness.work.Progress;

/** Gets from photos to stored faces. The slow part happens outside transactions. Thread-safe. */
record Enrolling(Store store, FaceModel model, Matching matching) {
  /** A photo that is ready for the transaction. */
  private sealed interface Prepared {}

  private record Known(EnrolledFace face) implements Prepared {}

  private record Fresh(NewFace face, int found) implements Prepared {}

  Enrolment one(String person, Photo photo, FaceSearch search) {
    return commit(List.of(prepare(Name.of(person), photo, search))).getFirst();
  }

  Enrolment one(String person, FaceImage face) {
    return commit(List.of(new Fresh(NewFace.of(person, face, false, model), 0))).getFirst();
  }

  void all(
      List<PersonPhoto> photos,
      FaceSearch search,
      Progress progress,
      Consumer<Outcome<Enrolment>> action) {
    // By identity: a list may give one file to two people.
    IdentityHashMap<Path, Name> names = new IdentityHashMap<>();
    List<Path> files = new ArrayList<>();
    for (PersonPhoto photo : photos) {
      Path file = photo.photo();
      files.add(names.containsKey(file) ? file.getFileSystem().getPath(file.toString()) : file);
      names.put(files.getLast(), Name.of(photo.person()));
    }
    new PhotoBatch(files, "Enrolling", progress)
        .forEachGroup(
            (file, bytes) ->
                prepare(Objects.requireNonNull(names.get(file)), bytes.decode(), search),
            group -> commit(group, action));
  }

  List<Enrolment> add(List<NewFace> faces) {
    return Edit.apply(
        store,
        edit -> {
          Migration.requireModel(store, edit.header(), model);
          return faces.stream().map(edit::add).toList();
        });
  }

  private Prepared prepare(Name name, Photo photo, FaceSearch search) {
    long fingerprint = NewFace.fingerprint(photo);
    Optional<FaceRow> known =
        store.read(
            sql ->
                PersonRow.find(sql, name)
                    .flatMap(p -> FaceRow.fromPhoto(sql, p.id(), fingerprint)));
    if (known.isPresent()) {
      return new Known(known.get().face());
    }
    ChosenFace chosen = model.finder().one(photo, search);
    Template template = model.encode(chosen.image());
    HeadCrop crop = HeadCrop.of(chosen.image(), search.cropped());
    return new Fresh(
        new NewFace(UUID.randomUUID(), name.text(), fingerprint, template, crop), chosen.found());
  }

  private void commit(List<Outcome<Prepared>> group, Consumer<Outcome<Enrolment>> action) {
    Iterator<Enrolment> enrolments =
        commit(group.stream().filter(Outcome::isDone).map(Outcome::value).toList()).iterator();
    for (Outcome<Prepared> outcome : group) {
      action.accept(outcome.map(_ -> enrolments.next()));
    }
  }

  private List<Enrolment> commit(List<Prepared> photos) {
    List<NewFace> faces =
        photos.stream().filter(Fresh.class::isInstance).map(p -> ((Fresh) p).face()).toList();
    Iterator<Enrolment> stored = (faces.isEmpty() ? List.<Enrolment>of() : add(faces)).iterator();
    Iterator<List<Candidate>> nearest = nearest(faces).iterator();
    List<Enrolment> enrolments = new ArrayList<>();
    for (Prepared photo : photos) {
      enrolments.add(
          switch (photo) {
            case Known(EnrolledFace face) ->
                new Enrolment(face.id(), face.person(), false, 0, Optional.empty());
            case Fresh fresh -> described(stored.next(), fresh.found(), nearest.next());
          });
    }
    return enrolments;
  }

  /** Searching after the commit finds two names for one face within a batch, too. */
  private List<List<Candidate>> nearest(List<NewFace> faces) {
    return faces.isEmpty() || model.parts().calibration() == null
        ? Collections.nCopies(faces.size(), List.of())
        : matching.candidates(faces.stream().map(NewFace::template).toList(), 2);
  }

  private static Enrolment described(Enrolment stored, int found, List<Candidate> nearest) {
    Optional<Candidate> lookalike =
        nearest.stream()
            .filter(other -> stored.added() && !other.person().equals(stored.person()))
            .filter(other -> other.fmr() <= Gallery.DEFAULT_FMR)
            .findFirst();
    return new Enrolment(stored.id(), stored.person(), stored.added(), found, lookalike);
  }
}
