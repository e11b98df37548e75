package org.likeness.gallery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.likeness.FaceModel;
import org.likeness.gallery.error.GalleryException.Reason;
import org.likeness.work.Progress;

/** Migrating, exporting and importing. */
abstract class MovingContract extends StoreContract {
  private static final FaceModel NEXT = Toy.model(12, 0);

  @Test
  void refusesAMissingGallery() {
    String nowhere = newLocation();

    assertFails(Reason.UNUSABLE, "likeness enroll", () -> Roster.open(nowhere));
    assertFails(
        Reason.UNUSABLE,
        "likeness enroll",
        () -> Gallery.openExisting(nowhere, Toy.MODEL, Progress.SILENT));
  }

  @Test
  void aMigratedGalleryDecidesAsAFreshOne() {
    enrol(gallery, 10, 2);
    Page<EnrolledFace> faces = gallery.faces(0, 100);
    assertFails(Reason.OTHER_MODEL, "likeness gallery migrate", () -> open(NEXT));

    assertThat(gallery.migrate(NEXT, Progress.SILENT)).isEqualTo(20);

    try (Gallery migrated = open(NEXT);
        Gallery fresh = Gallery.open(folder.resolve("fresh.db"), NEXT)) {
      enrol(fresh, 10, 2);
      assertThat(migrated.faces(0, 100)).isEqualTo(faces);
      List<IdentifiedFace> expected = answers(fresh);
      List<IdentifiedFace> actual = answers(migrated);
      for (int i = 0; i < expected.size(); i++) {
        assertThat(actual.get(i).person()).isEqualTo(expected.get(i).person());
        assertThat(actual.get(i).candidates().getFirst().score())
            .isCloseTo(expected.get(i).candidates().getFirst().score(), within(0.01));
      }
    }
    assertFails(Reason.OTHER_MODEL, "another model", () -> who(gallery, 1));
    assertFails(Reason.OTHER_MODEL, "another model", () -> gallery.enroll("A", Toy.photo(0, 1)));
  }

  @Test
  void anInterruptedMigrationGoesOnWhereItStopped() {
    enrol(gallery, 150, 2);
    interruptMigration(Toy.model(11, 0));
    interruptMigration(NEXT);

    assertThat(who(gallery, 1)).isEqualTo("P1");
    gallery.enroll("Late", Toy.photo(0, 500));
    gallery.remove("P0");

    assertThat(gallery.migrate(NEXT, Progress.SILENT)).isEqualTo(300 - 256 + 1);
    try (Gallery migrated = open(NEXT)) {
      assertThat(IntStream.of(0, 1, 149, 500).mapToObj(person -> who(migrated, person)))
          .containsExactly("unknown", "P1", "P149", "Late");
    }
  }

  private void interruptMigration(FaceModel model) {
    Progress stopping =
        (_, done, _) -> {
          if (done > 0) {
            throw new IllegalStateException("stop");
          }
        };
    assertThatThrownBy(() -> gallery.migrate(model, stopping)).hasMessage("stop");
  }

  @Test
  void aFaceEnrolledDuringAMigrationIsMigratedToo() {
    enrol(gallery, 2, 1);

    gallery.migrate(
        NEXT,
        (_, done, _) -> {
          if (done == 2) {
            gallery.enroll("Late", Toy.photo(0, 500));
          }
        });

    try (Gallery migrated = open(NEXT)) {
      assertThat(who(migrated, 500)).isEqualTo("Late");
    }
  }

  @Test
  void aNewerEmbeddedModelMigratesByItselfAndAnOlderOneDoesNot() {
    try (Gallery first = open(Toy.model(11, 1))) {
      enrol(first, 3, 1);
    }
    try (Gallery second = open(Toy.model(12, 2))) {
      assertThat(second.size()).isEqualTo(new GallerySize(3, 3));
      assertThat(who(second, 2)).isEqualTo("P2");
    }
    assertFails(Reason.OTHER_MODEL, "Upgrade Likeness", () -> open(Toy.model(11, 1)));
  }

  @Test
  void aLargeGalleryOfAnOlderEditionNamesTheCommandThatMigratesIt() {
    FaceModel older = Toy.model(11, 1);
    FaceModel newer = Toy.model(12, 2);
    try (Gallery first = open(older)) {
      enrol(first, 3, 2);
      first.addPerson("No photo yet");
    }
    List<Person> people = gallery.people();
    Page<EnrolledFace> faces = gallery.faces(0, 99);
    String given = location.contains("://") ? "URL" : location;

    assertFails(
        Reason.OTHER_MODEL,
        "up to date with `likeness gallery migrate --gallery " + given + "`",
        () -> new Migration(gallery.store, newer).catchUp(5, Progress.SILENT));
    gallery.migrate(newer, Progress.SILENT);

    try (Gallery second = open(newer)) {
      assertThat(second.people()).isEqualTo(people);
      assertThat(second.faces(0, 99)).isEqualTo(faces);
      assertThat(who(second, 2)).isEqualTo("P2");
    }
  }

  @Test
  void aLoadPassesOverWhatItRepeatsWithinAndAcrossBatches() {
    Random random = new Random(5);
    List<NewFace> faces =
        IntStream.range(0, 300).mapToObj(i -> Toy.randomFace("P" + i % 280, random)).toList();
    Stream<NewFace> samePhotos =
        faces.stream()
            .map(
                f ->
                    new NewFace(
                        UUID.randomUUID(),
                        f.person().toLowerCase(Locale.ROOT),
                        f.photo(),
                        f.template(),
                        f.crop()));
    Stream<NewFace> sameIds = Collections.nCopies(6, faces).stream().flatMap(List::stream);

    assertThat(gallery.load(Stream.concat(sameIds, samePhotos), 280)).isEqualTo(300);
    assertThat(gallery.size()).isEqualTo(new GallerySize(280, 300));
    assertThat(gallery.person("p19")).contains(new Person("P19", 2));
  }

  @Test
  void exportAndImportMoveEverything() {
    enrol(gallery, 6, 2);
    gallery.addPerson("No photo yet");
    Path export = folder.resolve("export.db");

    assertThat(gallery.exportTo(export, Progress.SILENT)).isEqualTo(new GallerySize(7, 12));

    assertThatThrownBy(() -> gallery.exportTo(export, Progress.SILENT))
        .hasMessageContaining("already exists");
    try (Gallery copy = Gallery.open(newLocation(), Toy.MODEL, Progress.SILENT)) {
      assertThat(copy.importFrom(export.toString(), Progress.SILENT)).isEqualTo(gallery.size());
      assertThat(copy.importFrom(export.toString(), Progress.SILENT).faces()).isZero();
      assertThat(copy.people()).isEqualTo(gallery.people());
      assertThat(copy.faces(0, 99)).isEqualTo(gallery.faces(0, 99));
      assertThat(answers(copy)).isEqualTo(answers(gallery));
      UUID id = copy.faces(5, 1).items().getFirst().id();
      assertThat(copy.crop(id).orElseThrow().toBytes())
          .isEqualTo(gallery.crop(id).orElseThrow().toBytes());
    }
  }

  @Test
  void anExportHoldsWhatTheGalleryHeldAtItsEnd() {
    enrol(gallery, 4, 2);
    Path export = folder.resolve("export.db");

    gallery.exportTo(
        export,
        (_, done, _) -> {
          if (done == 1) {
            gallery.remove("P0");
            gallery.rename("P1", "Ada");
            gallery.rename("P2", "P3");
            gallery.enroll("Late", Toy.photo(0, 9));
          }
        });

    try (Gallery copy = Gallery.open(export, Toy.MODEL)) {
      assertThat(copy.people()).isEqualTo(gallery.people()).hasSize(3);
      assertThat(answers(copy)).isEqualTo(answers(gallery));
    }
  }

  @Test
  void importEncodesAnotherModelsFacesAgain() {
    enrol(gallery, 3, 1);
    try (Gallery other = Gallery.open(folder.resolve("other.db"), NEXT)) {
      other.importFrom(location, Progress.SILENT);

      assertThat(who(other, 2)).isEqualTo("P2");
    }
  }
}
