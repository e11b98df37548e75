package org.likeness.gallery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.FaceModel;
import org.likeness.face.FaceImage;
import org.likeness.face.FaceSearch;
import org.likeness.gallery.error.GalleryException;
import org.likeness.gallery.error.GalleryException.Reason;
import org.likeness.work.Progress;

/** A new gallery for each test of the suites that every store must pass. */
abstract class StoreContract {
  @TempDir Path folder;
  String location;
  Gallery gallery;

  /** A place where there is no gallery yet. */
  abstract String newLocation();

  @BeforeEach
  void create() {
    location = newLocation();
    gallery = open(Toy.MODEL);
  }

  @AfterEach
  void close() {
    if (gallery != null) {
      gallery.close();
    }
  }

  Gallery open(FaceModel model) {
    return Gallery.open(location, model, Progress.SILENT);
  }

  /** Enrols the people P0, P1 and so on. */
  static void enrol(Gallery into, int people, int photos) {
    List<NewFace> faces = new ArrayList<>();
    for (int i = 0; i < people * photos; i++) {
      FaceImage face =
          into.model().finder().one(Toy.photo(i % photos, i / photos), FaceSearch.DEFAULT).image();
      faces.add(NewFace.of("P" + i / photos, face, false, into.model()));
    }
    into.add(faces);
  }

  /** Who a new photo of this made-up person is taken for. */
  static String who(Gallery in, int person) {
    return in.identify(Toy.photo(99, person)).getFirst().person().orElse("unknown");
  }

  /** All that a gallery says of a group of enrolled people and strangers. */
  static List<IdentifiedFace> answers(Gallery in) {
    return in.identify(Toy.photo(99, 0, 1, 2, 700, 701), FaceSearch.DEFAULT, 2, 0.01);
  }

  static void assertFails(Reason reason, String words, ThrowingCallable call) {
    assertThatThrownBy(call)
        .hasMessageContaining(words)
        .isInstanceOfSatisfying(
            GalleryException.class, e -> assertThat(e.reason()).isEqualTo(reason));
  }
}
