package org.likeness.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.likeness.draw.Pictures;
import org.likeness.face.FaceSearch;
import org.likeness.gallery.error.GalleryException.Reason;
import org.likeness.photo.Photo;
import org.likeness.work.Progress;

/** Enrolling, listing, renaming and removing. */
abstract class PeopleContract extends StoreContract {
  @Test
  void enrolsAPhotoOnce() {
    Enrolment first = gallery.enroll("Ada", Toy.photo(0, 1));
    Enrolment again = gallery.enroll("ADA", Toy.photo(0, 1));

    assertThat(first.added()).isTrue();
    assertThat(again).isEqualTo(new Enrolment(first.id(), "Ada", false, 0, Optional.empty()));
    assertThat(gallery.size()).isEqualTo(new GallerySize(1, 1));
    assertThat(gallery.template(first.id())).isEqualTo(Toy.MODEL.encode(Toy.photo(0, 1)));
    assertThat(Photo.read(gallery.crop(first.id()).orElseThrow().jpeg()).width()).isEqualTo(96);
  }

  @Test
  void warnsOfOneFaceUnderTwoNames() {
    gallery.enroll("Ada", Toy.photo(0, 1));

    assertThat(gallery.enroll("Ada", Toy.photo(1, 1)).lookalike()).isEmpty();
    assertThat(gallery.enroll("A. King", Toy.photo(2, 1)).lookalike().map(Candidate::person))
        .contains("Ada");
    assertThat(gallery.enroll("Grace", Toy.photo(0, 2)).lookalike()).isEmpty();
  }

  @Test
  void enrolsFilesInOrderAndReportsEachFailure() throws IOException {
    List<Applicant> photos =
        List.of(
            saved("Ada", Toy.photo(0, 1)),
            saved("Nobody", Toy.photo(0)),
            saved("Both", Toy.photo(0, 1, 2)),
            saved("ada", Toy.photo(0, 1)),
            saved("Grace", Toy.photo(0, 2)));
    List<String> seen = new ArrayList<>();

    gallery.enrollAll(
        photos,
        FaceSearch.DEFAULT,
        Progress.SILENT,
        outcome ->
            outcome.handle(
                done -> seen.add(done.person() + " " + done.added()),
                (_, failure) -> seen.add(failure.reason().code())));

    assertThat(seen)
        .containsExactly("Ada true", "no-face", "several-faces", "Ada false", "Grace true");
    assertThat(gallery.people()).containsExactly(new Person("Ada", 1), new Person("Grace", 1));
  }

  private Applicant saved(String person, Photo photo) throws IOException {
    Path file = Files.createTempFile(folder, "photo", ".png");
    Pictures.save(photo.toImage(), file);
    return new Applicant(person, file);
  }

  @Test
  void comparesNamesInComposedFormWithoutCase() {
    List.of("Zoe\u0308", "Strauß", "ΟΔΥΣΣΕΥΣ", "Sıla", "A B").forEach(gallery::addPerson);

    assertThat(Stream.of(" ZOË ", "STRAUSS", "οδυσσευς", "a\u00a0b")).noneMatch(gallery::addPerson);
    assertThat(Stream.of("Zoe", "Sila")).allMatch(gallery::addPerson);
    assertThat(gallery.person("zoë")).contains(new Person("Zoë", 0));
  }

  @Test
  void keepsAnyNameAsText() {
    List<String> names =
        List.of("'); DROP TABLE face; --", "100%_", "../a\\b", "李 😀\n\"x\"", "007");
    names.forEach(gallery::addPerson);

    assertThat(gallery.people()).map(Person::name).containsExactlyInAnyOrderElementsOf(names);
    assertThat(gallery.people("%", 0, 10).items()).containsExactly(new Person("100%_", 0));
    for (String bad : List.of(" ", "a\0b", "\ud800", "x".repeat(1001))) {
      assertFails(Reason.BAD_NAME, "A name must", () -> gallery.addPerson(bad));
    }
  }

  @Test
  void listsInPages() {
    enrol(gallery, 12, 2);

    assertThat(gallery.people("", 1, 2))
        .isEqualTo(new Page<>(List.of(new Person("P1", 2), new Person("P10", 2)), 12));
    assertThat(gallery.people("p1", 2, 5)).isEqualTo(new Page<>(List.of(new Person("P11", 2)), 3));
    assertThat(gallery.faces(3, 2).items()).map(EnrolledFace::person).containsExactly("P1", "P2");
    assertThat(gallery.faces(30, 2)).isEqualTo(new Page<>(List.of(), 24));
    assertThat(gallery.faces("p1", 1, 5)).isEqualTo(new Page<>(gallery.faces(3, 1).items(), 2));
    assertThat(gallery.faces("Nobody", 0, 5).total()).isZero();
  }

  @Test
  void renamesAndMerges() {
    UUID id = gallery.enroll("ada", Toy.photo(0, 1)).id();
    gallery.enroll("Lovelace", Toy.photo(0, 1));
    gallery.enroll("Lovelace", Toy.photo(1, 1));

    assertThat(gallery.rename("ada", "Ada")).isEqualTo(new Person("Ada", 1));
    assertThat(gallery.rename("Ada", "LOVELACE")).isEqualTo(new Person("Lovelace", 3));
    assertThat(gallery.people()).containsExactly(new Person("Lovelace", 3));
    assertThat(gallery.face(id)).contains(new EnrolledFace(id, "Lovelace"));
    assertThat(
            gallery.identify(Toy.photo(9, 1), FaceSearch.DEFAULT, 5, 0.01).getFirst().candidates())
        .map(Candidate::person)
        .containsExactly("Lovelace");
    assertFails(Reason.NO_SUCH_PERSON, "\"Ada\"", () -> gallery.rename("Ada", "Grace"));
  }

  @Test
  void removesPeopleFacesAndEverything() {
    enrol(gallery, 4, 2);
    List<EnrolledFace> faces = gallery.faces("P1", 0, 2).items();
    UUID id = faces.getFirst().id();

    assertThat(gallery.remove("p0")).isEqualTo(new Person("P0", 2));
    assertThat(gallery.removeFaces(List.of(id, id, UUID.randomUUID(), faces.getLast().id())))
        .isEqualTo(faces);

    assertThat(IntStream.range(0, 3).mapToObj(person -> who(gallery, person)))
        .containsExactly("unknown", "unknown", "P2");
    assertThat(gallery.person("P1")).contains(new Person("P1", 0));
    assertThat(gallery.crop(id)).isEmpty();
    assertFails(Reason.NO_SUCH_FACE, id.toString(), () -> gallery.template(id));
    assertFails(Reason.NO_SUCH_PERSON, "P0", () -> gallery.remove("P0"));

    assertThat(gallery.clear()).isEqualTo(new GallerySize(3, 4));
    assertThat(answers(gallery)).allMatch(face -> face.candidates().isEmpty());
    assertThat(gallery.enroll("P2", Toy.photo(0, 2)).added()).isTrue();
    assertThat(who(gallery, 2)).isEqualTo("P2");
  }

  @Test
  void addsAllFacesOrNone() {
    Random random = new Random(1);
    List<NewFace> faces = List.of(Toy.randomFace("Ada", random), Toy.randomFace("", random));

    assertFails(Reason.BAD_NAME, "name", () -> gallery.add(faces));
    assertThat(gallery.size()).isEqualTo(new GallerySize(0, 0));
    assertThat(gallery.people()).isEmpty();
  }
}
