package org.likeness.gallery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.FaceModel;
import org.likeness.face.FaceImage;
import org.likeness.photo.Photo;
import org.likeness.template.Template;
import org.likeness.testing.Prerequisites;
import org.likeness.work.Progress;

/**
 * A gallery and a model as version 0.1.0 wrote them, from the sample faces. Every later version
 * must open them, so the two files never change.
 */
class FormatOneTest {
  private static final UUID FIRST = UUID.fromString("bb73b7a0-89b8-4ff6-b0e5-e9f7daa0d1b0");

  @TempDir Path folder;
  private Path file;
  private FaceModel model;

  @BeforeEach
  void copy() throws IOException {
    Path fixtures = Prerequisites.root().resolve("gallery/src/test/resources/format-1");
    file = Files.copy(fixtures.resolve("samples.db"), folder.resolve("samples.db"));
    model = FaceModel.read(fixtures.resolve("samples.model"));
  }

  @Test
  void theGalleryAnswersAsItDid() {
    try (Gallery gallery = Gallery.open(file, model)) {
      Identification answer =
          gallery.identify(List.of(gallery.template(FIRST)), 3, 0.01).getFirst();

      assertThat(gallery.people())
          .containsExactly(
              new Person("Alan", 1),
              new Person("No photo yet", 0),
              new Person("Zoë", 2),
              new Person("李", 1));
      assertThat(answer.person()).contains("Zoë");
      assertThat(answer.candidates()).map(Candidate::person).containsExactly("Zoë", "Alan", "李");
      assertThat(answer.candidates().get(1).score()).isCloseTo(0.922833, within(1e-6));
      assertThat(gallery.remove("ZOË").photos()).isEqualTo(2);
    }
  }

  @Test
  void theModelEncodesAsItDid() {
    try (Gallery gallery = Gallery.open(file, model)) {
      HeadCrop crop = gallery.crop(FIRST).orElseThrow();
      Template again = model.encode(new FaceImage(Photo.read(crop.jpeg()), crop.landmarks()));

      assertThat(again.score(gallery.template(FIRST))).isGreaterThan(0.98);
    }
  }

  @Test
  void theGalleryMigratesToTheEmbeddedModel() {
    try (Roster roster = Roster.open(file.toString())) {
      assertThat(roster.migrate(FaceModel.embedded(), Progress.SILENT)).isEqualTo(4);
    }
    try (Gallery gallery = Gallery.open(file, FaceModel.embedded())) {
      assertThat(gallery.identify(Photo.read(Prerequisites.root().resolve("samples/group.jpg"))))
          .map(face -> face.person().orElse("unknown"))
          .containsExactlyInAnyOrder("Zoë", "Alan", "李", "unknown");
    }
  }
}
