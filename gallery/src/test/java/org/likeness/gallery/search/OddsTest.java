package org.likeness.gallery.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.gallery.Toy;
import org.likeness.kernel.Norms;
import org.likeness.template.Calibration;
import org.likeness.template.Template;

class OddsTest {
  private static final Calibration MODEL = Toy.MODEL.calibration();

  private final Random random = new Random(6);

  /** Someone before a camera that adds this much to the score of any two faces. */
  private Template person(double camera) {
    float[] vector = new float[100];
    for (int i = 1; i < vector.length; i++) {
      vector[i] = (float) (random.nextGaussian() / 10);
    }
    vector[0] = (float) Math.sqrt(camera);
    return Toy.MODEL.template(vector);
  }

  private List<Template> people(int count, double camera) {
    return Stream.generate(() -> person(camera)).limit(count).toList();
  }

  private static Odds odds(List<Template> people) {
    StrangerScores scores = StrangerScores.measure(people);
    return Odds.of(MODEL, StrangerScores.fromBytes(scores.toBytes()), people.size());
  }

  @ParameterizedTest
  @CsvSource({"5, 0", "5, 0.2", "20, 0.3", "200, 0", "200, 0.3"})
  void strangersStayUnknownBeforeAnyCamera(int size, double camera) {
    int named = 0;
    for (int draw = 0; draw < 10; draw++) {
      List<Template> people = people(size, camera);
      Odds odds = odds(people);
      for (Template stranger : people(100, camera)) {
        named += isNamed(odds, stranger, people) ? 1 : 0;
      }
      assertThat(odds.amongAll(camera + 0.65, List.of())).isLessThan(0.01);
    }
    assertThat(named).isLessThanOrEqualTo(20);
  }

  private static boolean isNamed(Odds odds, Template probe, List<Template> people) {
    List<Hit> best = people.stream().map(one -> new Hit(0, probe.score(one))).sorted().toList();
    return odds.amongAll(best.getFirst().score(), best) <= 0.01;
  }

  @Test
  void strangersStayUnknownWhereFewOfThePeopleShareTheirCamera() {
    List<Template> people = new ArrayList<>(people(40, 0));
    // The others' scores spread half as far, and so flatter the gallery.
    for (Template other : people(400, 0)) {
      people.add(new Template(other.modelId(), 4, other.codes(), other.scale() / 2, 0, 1, 1));
    }
    Odds odds = odds(people);

    assertThat(people(1000, 0).stream().filter(stranger -> isNamed(odds, stranger, people)))
        .hasSizeLessThanOrEqualTo(10);
  }

  @Test
  void peopleUnderTwoNamesDoNotCountAsStrangers() {
    List<Template> people = new ArrayList<>(people(100, 0));
    double clean = odds(people).own().threshold(1e-3);
    people.addAll(List.copyOf(people));

    assertThat(odds(people).own().threshold(1e-3)).isCloseTo(clean, within(0.03));
  }

  @Test
  void peopleWhoAppearTwiceInASmallTableDoNotHideEachOther() {
    List<Template> faces = new ArrayList<>();
    for (int person = 0; person < 3; person++) {
      for (Template shot : people(2, 0)) {
        float[] vector = shot.vector();
        Norms.scale(vector, 0, vector.length, 0.7f);
        vector[1 + person] = 0.7f;
        faces.add(Toy.MODEL.template(vector));
      }
    }
    double weakest =
        IntStream.of(0, 2, 4)
            .mapToDouble(i -> faces.get(i).score(faces.get(i + 1)))
            .min()
            .orElseThrow();

    assertThat(odds(faces).own().fmr(weakest)).isGreaterThan(0.01);
    assertThat(Odds.ofFaces(MODEL, faces, 6).own().fmr(weakest)).isLessThan(0.002);
  }

  @Test
  void aTableOfStrangersFromOneCameraStillRaisesTheThreshold() {
    List<Template> faces = people(40, 0.4);

    assertThat(Odds.ofFaces(MODEL, faces, 40).own().threshold(1e-3))
        .isCloseTo(odds(faces).own().threshold(1e-3), within(0.02));
  }

  @Test
  void identicalTemplatesGiveNoFault() {
    Template blank = Toy.MODEL.template(new float[100]);

    assertThat(odds(Collections.nCopies(50, blank)).amongAll(0, List.of())).isGreaterThan(0.5);
  }

  @ParameterizedTest
  @CsvSource({"0.5, 0", "0.975, -1.95996", "0.001, 3.09023", "1e-9, 5.99781"})
  void normalQuantilesAreThoseOfTheTables(double share, double z) {
    assertThat(GalleryCalibration.normalQuantile(share)).isCloseTo(z, within(5e-4));
  }
}
