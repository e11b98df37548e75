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
import java.util.function.Supplier;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.likeness.FaceModel;
import org.likeness.batch.Outcome;
import org.likeness.batch.PhotoBatch;
import org.likeness.face.ChosenFace;
import org.likeness.face.FaceSearch;
import org.likeness.gallery.error.GalleryException;
import org.likeness.gallery.store.Store;
import org.likeness.photo.EncodedPhoto;
import org.likeness.photo.Photo;
import org.likeness.template.Calibration;
import org.likeness.template.Template;
import org.likeness.work.Progress;

/** Gets from photos to stored faces. The slow part happens outside transactions. Thread-safe. */
record Enrolling(Store store, FaceModel model, Matching matching) {
  /** Among so few people, one of them under two names teaches the gallery to miss just that. */
  private static final int FEW = 4;

  /** Faces of a load in one transaction. */
  private static final int BATCH = 2000;

  /** A photo that is ready for the transaction. */
  private sealed interface Prepared {}

  private record Known(EnrolledFace face) implements Prepared {}

  private record Fresh(NewFace face, int found) implements Prepared {}

  Enrolment one(String person, Photo photo, boolean cropped, Supplier<ChosenFace> face) {
    return commit(List.of(prepare(person, photo, cropped, face))).getFirst();
  }

  void all(
      List<Applicant> applicants,
      FaceSearch search,
      Progress progress,
      Consumer<Outcome<Enrolment>> action) {
    // By identity: a table may name several people in one file.
    IdentityHashMap<Path, Applicant> byFile = new IdentityHashMap<>();
    List<Path> files = new ArrayList<>();
    for (Applicant applicant : applicants) {
      Name.check(applicant.person());
      Path file = applicant.photo();
      files.add(byFile.containsKey(file) ? file.getFileSystem().getPath(file.toString()) : file);
      byFile.put(files.getLast(), applicant);
    }
    new PhotoBatch(files, "Enrolling", progress)
        .forEachGroup(
            (file, bytes) -> prepare(Objects.requireNonNull(byFile.get(file)), bytes, search),
            group -> {
              Iterator<Enrolment> done =
                  commit(group.stream().filter(Outcome::isDone).map(Outcome::value).toList())
                      .iterator();
              group.forEach(outcome -> action.accept(outcome.map(_ -> done.next())));
            });
  }

  List<Enrolment> add(List<NewFace> faces) {
    return Edit.apply(
        store,
        edit -> {
          Migration.requireModel(store, edit.header(), model);
          return edit.add(faces);
        });
  }

  long load(Stream<NewFace> faces, long people) {
    return store.inBulk(
        people,
        () ->
            faces
                .gather(Gatherers.windowFixed(BATCH))
                .mapToLong(batch -> add(batch).stream().filter(Enrolment::added).count())
                .sum());
  }

  private Prepared prepare(Applicant applicant, EncodedPhoto file, FaceSearch search) {
    Photo photo = file.decode();
    return prepare(
        applicant.person(),
        photo,
        search.cropped(),
        () -> applicant.face(model.finder(), photo, search));
  }

  private Prepared prepare(String person, Photo photo, boolean cropped, Supplier<ChosenFace> face) {
    Name name = Name.of(person);
    long fingerprint = NewFace.fingerprint(photo);
    Optional<FaceRow> known =
        store.read(
            sql ->
                PersonRow.find(sql, name)
                    .flatMap(row -> FaceRow.fromPhoto(sql, row.id(), fingerprint)));
    if (known.isPresent()) {
      return new Known(known.get().face());
    }
    ChosenFace chosen = face.get();
    Template template = model.encode(chosen.image());
    HeadCrop crop = HeadCrop.of(chosen.image(), cropped);
    return new Fresh(
        new NewFace(UUID.randomUUID(), name.text(), fingerprint, template, crop), chosen.found());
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
    if (!faces.isEmpty() && model.parts().calibration() != null) {
      try {
        return matching.candidates(
            faces.stream().map(NewFace::template).toList(), FEW + 1, Gallery.DEFAULT_FMR);
      } catch (GalleryException _) {
        // The faces are stored, and a caller must not be told otherwise for want of a warning.
      }
    }
    return Collections.nCopies(faces.size(), List.of());
  }

  private Enrolment described(Enrolment stored, int found, List<Candidate> all) {
    boolean few = all.size() <= FEW;
    Optional<Candidate> lookalike =
        all.stream()
            .filter(other -> stored.added() && !other.person().equals(stored.person()))
            .filter(other -> other.fmr() <= Gallery.DEFAULT_FMR || (few && isMatchAlone(other)))
            .findFirst();
    return new Enrolment(stored.id(), stored.person(), stored.added(), found, lookalike);
  }

  private boolean isMatchAlone(Candidate other) {
    return model.calibration().fmr(other.score()) <= Calibration.DEFAULT_FMR;
  }
}
