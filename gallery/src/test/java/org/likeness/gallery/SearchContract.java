package org.likeness.gallery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.likeness.face.Box;
import org.likeness.gallery.error.GalleryException.Reason;
import org.likeness.kernel.Norms;
import org.likeness.template.Template;

/** Identifying and verifying, alone and beside writers. */
abstract class SearchContract extends StoreContract {
  @Test
  void namesEveryFaceAndLeavesStrangersUnknown() {
    enrol(gallery, 20, 3);

    List<IdentifiedFace> faces = answers(gallery);

    assertThat(faces)
        .map(face -> face.person().orElse("unknown"))
        .containsExactly("P0", "P1", "P2", "unknown", "unknown");
    assertThat(faces.get(1).box()).isEqualTo(new Box(96, 0, 96, 96));
    assertThat(faces.getFirst().candidates())
        .map(Candidate::person)
        .hasSize(2)
        .doesNotHaveDuplicates();
    assertThat(gallery.identify(Toy.photo(0))).isEmpty();
  }

  @Test
  void theRateIsForTheWholeGallery() {
    enrol(gallery, 100, 1);
    List<Template> strangers =
        IntStream.range(1000, 1500).mapToObj(i -> Toy.MODEL.encode(Toy.photo(0, i))).toList();

    assertThat(named(strangers, 0.01)).isLessThanOrEqualTo(5);
    assertThat(named(strangers, 0.5)).isBetween(10L, 250L);
  }

  private long named(List<Template> probes, double fmr) {
    return gallery.identify(probes, 1, fmr).stream()
        .filter(one -> one.person().isPresent())
        .count();
  }

  @Test
  void ranksAsComparingOneByOneDoes() {
    Random random = new Random(2);
    List<NewFace> faces =
        IntStream.range(0, 1500).mapToObj(i -> Toy.randomFace("P" + i, random)).toList();
    gallery.add(faces);
    Template probe = faces.get(1234).template();

    List<Candidate> found = gallery.identify(List.of(probe), 5, 0.01).getFirst().candidates();

    assertThat(found.stream().map(one -> Map.entry(one.person(), one.score())))
        .containsExactlyElementsOf(
            faces.stream()
                .map(face -> Map.entry(face.person(), probe.score(face.template())))
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .limit(5)
                .toList());
  }

  @Test
  void aStrangerStaysUnknownAmongRivalsThatNoGraphProposes() {
    Random random = new Random(3);
    gallery.add(
        IntStream.range(0, 1100)
            .mapToObj(i -> face("P" + i, random.nextGaussian() / 50, 0, random))
            .toList());
    gallery.add(List.of(face("Near", 0.42, 0, random), face("Clear", -0.9, 0, random)));
    List<Template> probes =
        List.of(face("", -1, 0, random).template(), face("", 1, 1, random).template());
    assertThat(names(probes)).containsExactly("Clear", "Near");

    // They score 0.35 by a negative dimension, and point away from the probe in all others.
    gallery.add(IntStream.range(0, 5).mapToObj(i -> face("R" + i, -0.1, -0.45, random)).toList());
    assertThat(names(probes)).containsExactly("Clear", "unknown");

    gallery.remove("R0");
    assertThat(names(probes)).containsExactly("Clear", "Near");
  }

  /** A face with these values in its first and last dimension, and faint noise between. */
  private static NewFace face(String person, double first, double last, Random random) {
    NewFace plain = Toy.randomFace(person, random);
    float[] vector = plain.template().vector();
    Norms.scale(vector, 0, vector.length, 0.2f);
    vector[0] = (float) first;
    vector[vector.length - 1] = (float) last;
    return new NewFace(plain.id(), person, 0, Toy.MODEL.template(vector), plain.crop());
  }

  private List<String> names(List<Template> probes) {
    return gallery.identify(probes, 1, 0.01).stream()
        .map(one -> one.person().orElse("unknown"))
        .toList();
  }

  @Test
  void verifiesAClaim() {
    enrol(gallery, 3, 3);
    gallery.addPerson("New");

    assertThat(gallery.verify("p1", Toy.photo(9, 1)).isMatch()).isTrue();
    assertThat(gallery.verify("P2", Toy.photo(9, 1)).isMatch()).isFalse();
    assertFails(Reason.NO_SUCH_PERSON, "P9", () -> gallery.verify("P9", Toy.photo(9, 1)));
    assertFails(Reason.NO_SUCH_FACE, "no photo", () -> gallery.verify("New", Toy.photo(9, 1)));
  }

  @Test
  void neverComparesAnotherModelsTemplate() {
    enrol(gallery, 2, 1);
    Template other = Toy.model(11, 0).encode(Toy.photo(0, 1));

    assertThatThrownBy(() -> gallery.identify(List.of(other), 1, 0.01))
        .hasMessageContaining("cannot be compared");
    assertThatThrownBy(() -> gallery.verify("P1", other, 0.001))
        .hasMessageContaining("cannot be compared");
  }

  @Test
  void answersDependOnWhatIsEnrolledAndNotOnTheWayThere() {
    enrol(gallery, 8, 2);
    List<IdentifiedFace> before = answers(gallery);

    gallery.enroll("Visitor", Toy.photo(0, 50));
    UUID wrong = gallery.enroll("P1", Toy.photo(0, 51)).id();
    assertThat(answers(gallery)).isNotEqualTo(before);
    gallery.remove("Visitor");
    gallery.removeFaces(List.of(wrong));

    assertThat(answers(gallery)).isEqualTo(before);
  }

  @Test
  void aReaderDoesNotWaitForAWriter() {
    enrol(gallery, 2, 1);
    try (ExecutorService other = Executors.newSingleThreadExecutor()) {
      Edit.apply(
          gallery.store,
          edit -> {
            edit.clear();
            return assertThat(other.submit(() -> who(gallery, 1)))
                .succeedsWithin(Duration.ofSeconds(30))
                .isEqualTo("P1");
          });
    }
  }

  @Test
  void eachHandleSeesWhatTheOthersChange() throws Exception {
    try (Gallery second = open(Toy.MODEL);
        ExecutorService threads = Executors.newFixedThreadPool(6)) {
      List<Future<?>> work = new ArrayList<>();
      for (int i = 0; i < 48; i++) {
        int person = i;
        Gallery one = i % 2 == 0 ? gallery : second;
        Gallery other = i % 2 == 0 ? second : gallery;
        work.add(threads.submit(() -> enrolAndMaybeRemove(person, one, other)));
      }
      for (Future<?> done : work) {
        done.get();
      }
      assertThat(second.size()).isEqualTo(new GallerySize(32, 32));
    }
  }

  private static void enrolAndMaybeRemove(int person, Gallery one, Gallery other) {
    one.enroll("P" + person, Toy.photo(0, person));
    assertThat(who(other, person)).isEqualTo("P" + person);
    if (person % 3 == 0) {
      other.remove("P" + person);
      assertThat(who(one, person)).isEqualTo("unknown");
    }
  }
}
