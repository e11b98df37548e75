package org.likeness.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.likeness.server.Served.DETECT;
import static org.likeness.server.Served.FACES;
import static org.likeness.server.Served.RECOGNIZE;
import static org.likeness.server.Served.VERIFY;
import static org.likeness.server.Served.sample;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.likeness.face.Box;
import org.likeness.face.Face;
import org.likeness.photo.Photo;
import tools.jackson.databind.JsonNode;

class RecognitionTest extends ServedCase {
  private static final List<String> PEOPLE = List.of("first", "second", "third", "fourth", "fifth");

  @Test
  void detectGivesTheLibrarysFaces() {
    List<Face> faces = api.gallery.model().detect(Photo.read(sample("group")));
    JsonNode answer = api.post(DETECT, sample("group")).ok();
    assertThat(answer.propertyNames()).containsExactly("result");
    assertThat(answer.path("result")).hasSize(4);
    for (int i = 0; i < faces.size(); i++) {
      JsonNode face = answer.path("result").get(i);
      Box box = faces.get(i).box();
      assertThat(face.propertyNames()).containsExactly("box");
      assertThat(face.at("/box/x_min").asDouble()).isCloseTo(box.x(), within(0.5));
      assertThat(face.at("/box/y_max").asDouble()).isCloseTo(box.y() + box.height(), within(0.5));
    }
    assertThat(api.post(DETECT + "?limit=1", sample("group")).ok().path("result"))
        .containsExactly(answer.at("/result/0"));
  }

  @Test
  void theThresholdLeavesOutLessProbableFaces() {
    List<Double> probabilities =
        api.gallery.model().detect(Photo.read(sample("group"))).stream()
            .map(Face::confidence)
            .sorted()
            .toList();
    double best = probabilities.getLast();
    assertThat(
            api.post(DETECT + "?det_prob_threshold=" + best, sample("group")).ok().path("result"))
        .hasSize(Collections.frequency(probabilities, best))
        .hasSizeLessThan(4);
    assertThat(api.post(DETECT + "?det_prob_threshold=0.8", sample("group")).ok().path("result"))
        .as("the threshold that most clients send")
        .hasSize(4);
  }

  @Test
  void pluginsAndStatusAddTheirFields() {
    String query = "?face_plugins=age,gender,%20landmarks,calculator&status=True&limit=";
    JsonNode answer = api.post(DETECT + query, sample("first-1")).ok();
    assertThat(answer.propertyNames()).containsExactly("result", "plugins_versions");
    assertThat(answer.at("/result/0").propertyNames())
        .containsExactlyInAnyOrder("box", "landmarks", "embedding", "execution_time");
    assertThat(answer.at("/result/0/embedding")).hasSize(api.gallery.model().dimensions());
  }

  @Test
  void withoutDetectionTheWholePhotoIsTheFace() {
    byte[] photo = BadInputTest.blank(90, 110);
    api.post(RECOGNIZE + "?detect_faces=false", photo)
        .is(
            200,
            "{'result':[{'box':{'probability':1.0,'x_min':0,'y_min':0,'x_max':90,'y_max':110},"
                + "'subjects':[]}]}");
  }

  @Test
  void halfIsTheGallerysDecision() {
    for (String person : PEOPLE.subList(0, 3)) {
      api.enroll(person, person + "-1");
      api.enroll(person, person + "-3");
    }
    List<String> names = new ArrayList<>();
    for (String person : PEOPLE) {
      byte[] photo = sample(person + "-2");
      JsonNode subjects =
          api.post(RECOGNIZE + "?prediction_count=9", photo).ok().at("/result/0/subjects");
      assertThat(subjects.findValuesAsString("subject"))
          .containsExactlyInAnyOrder("first", "second", "third");
      Optional<String> named =
          Optional.of(subjects.get(0))
              .filter(best -> best.path("similarity").asDouble() >= 0.5)
              .map(best -> best.path("subject").asString());
      assertThat(named).isEqualTo(api.gallery.identify(Photo.read(photo)).getFirst().person());
      names.add(named.orElse("unknown"));
      JsonNode page = api.post("/api/v1/likeness/identify", photo).ok().at("/faces/0/person");
      assertThat(page.stringValueOpt()).isEqualTo(named);
    }
    assertThat(names).startsWith("first").endsWith("unknown", "unknown");
  }

  @Test
  void verifyFindsTheSourceInAGroup() {
    JsonNode pair =
        api.post(
                VERIFY + "?status=true",
                Map.of("source_image", sample("first-1"), "target_image", sample("group")))
            .ok()
            .at("/result/0");
    assertThat(pair.has("plugins_versions")).isTrue();
    assertOnlyTheLeftmostMatches(pair.path("face_matches"));

    Map<String, byte[]> reversed =
        Map.of("source_image", sample("group"), "target_image", sample("first-1"));
    api.post(VERIFY, reversed).fails(400, 31);
    assertThat(api.post(VERIFY + "?limit=1", reversed).ok().at("/result/0/face_matches"))
        .hasSize(1);
    api.post(VERIFY, Map.of("source_image", sample("first-1"))).fails(400, 34);
  }

  @Test
  void anExampleIsVerifiedByItsId() {
    String id = api.enroll("Ada", "first-1");
    JsonNode result = api.post(FACES + "/" + id + "/verify", sample("group")).ok().path("result");
    assertThat(result.findValuesAsString("subject")).containsOnly("Ada");
    assertOnlyTheLeftmostMatches(result);
    api.post(FACES + "/" + UUID.randomUUID() + "/verify", sample("group")).fails(404, 44);
  }

  @Test
  void compareNeverGuessesWhichFaceIsMeant() {
    String compare = "/api/v1/likeness/compare";
    Map<String, byte[]> photos = Map.of("a", sample("first-1"), "b", sample("group"));
    api.post(compare, photos).fails(400, 31);
    api.post(compare + "?b_face=4", photos).fails(400, 28);
    assertThat(
            IntStream.range(0, 4)
                .mapToObj(
                    i ->
                        api.post(compare + "?b_face=" + i, photos).ok().path("verdict").asString()))
        .containsOnlyOnce("same");
  }

  private static void assertOnlyTheLeftmostMatches(JsonNode faces) {
    assertThat(
            faces
                .valueStream()
                .sorted(Comparator.comparingInt(face -> face.at("/box/x_min").asInt()))
                .map(face -> face.path("similarity").asDouble() >= 0.5))
        .containsExactly(true, false, false, false);
  }
}
