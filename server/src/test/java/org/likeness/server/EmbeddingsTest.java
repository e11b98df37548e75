package org.likeness.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.likeness.server.Served.DETECT;
import static org.likeness.server.Served.RECOGNIZE;
import static org.likeness.server.Served.VERIFY;
import static org.likeness.server.Served.sample;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class EmbeddingsTest extends ServedCase {
  private static final String SEARCH = "/api/v1/recognition/embeddings/recognize";
  private static final String PAIRS = "/api/v1/verification/embeddings/verify";

  @Test
  void anEmbeddingIsRecognisedAsItsPhotoIs() {
    api.enroll("Ada", "first-1");
    api.enroll("Grace", "second-1");
    JsonNode probe = embedding("first-2");
    JsonNode answer =
        api.json("POST", SEARCH + "?prediction_count=2", Map.of("embeddings", List.of(probe))).ok();
    assertThat(answer.at("/result/0/embedding")).isEqualTo(probe);
    assertThat(answer.at("/result/0/similarities"))
        .isEqualTo(
            api.post(RECOGNIZE + "?prediction_count=2", sample("first-2"))
                .ok()
                .at("/result/0/subjects"));
  }

  @Test
  void bothVerifyRoutesRankAsThePhotosCompare() {
    String id = api.enroll("Ada", "first-1");
    List<JsonNode> targets = List.of(embedding("second-1"), embedding("first-2"));
    JsonNode ranked =
        api.json("POST", PAIRS, Map.of("source", embedding("first-1"), "targets", targets)).ok();
    assertThat(ranked.findValues("embedding")).isEqualTo(targets.reversed());
    assertThat(ranked.at("/result/0/similarity"))
        .isEqualTo(
            api.post(
                    VERIFY,
                    Map.of("source_image", sample("first-1"), "target_image", sample("first-2")))
                .ok()
                .at("/result/0/face_matches/0/similarity"));
    String byId = "/api/v1/recognition/embeddings/faces/%s/verify";
    assertThat(api.json("POST", byId.formatted(id), Map.of("embeddings", targets)).ok())
        .isEqualTo(ranked);
    api.json("POST", byId.formatted(UUID.randomUUID()), Map.of("embeddings", targets))
        .fails(404, 44);
  }

  @Test
  void whatIsNoEmbeddingOfThisModelIsRefused() {
    api.enroll("Ada", "first-1");
    int length = api.gallery.model().dimensions();
    api.json("POST", SEARCH, "{}").fails(400, 5);
    api.json("POST", SEARCH, "{\"embeddings\":[]}").fails(400, 5);
    assertThat(api.json("POST", SEARCH, "{\"embeddings\":[[0.1,0.2]]}").fails(400, 26))
        .contains(String.valueOf(length));
    for (String value : List.of("null", "\"1\"", "1e999", "3e38", "[1]", "0")) {
      String vector = String.join(",", Collections.nCopies(length, value));
      api.json("POST", SEARCH, "{\"embeddings\":[[" + vector + "]]}").fails(400, 26);
    }
  }

  @Test
  void aScaledEmbeddingMakesNoStrangerAMatch() {
    JsonNode source = embedding("first-1");
    for (String stranger : List.of("second-1", "third-1", "fourth-1", "fifth-1")) {
      for (double factor : new double[] {100, -100, 0.01}) {
        List<Double> scaled =
            embedding(stranger).valueStream().map(x -> factor * x.asDouble()).toList();
        Answer answer =
            api.json("POST", PAIRS, Map.of("source", source, "targets", List.of(scaled)));
        assertThat(answer.ok().at("/result/0/similarity").asDouble()).isLessThan(0.5);
      }
    }
  }

  private static JsonNode embedding(String sample) {
    return api.post(DETECT + "?face_plugins=calculator", sample(sample))
        .ok()
        .at("/result/0/embedding");
  }
}
