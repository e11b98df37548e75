package org.likeness.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.likeness.server.Served.KEY;
import static org.likeness.server.Served.SUBJECTS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.error.LikenessException;
import org.likeness.gallery.GallerySize;
import org.likeness.server.access.ApiKey;
import org.likeness.server.request.Route;

class AccessTest extends ServedCase {
  private static final byte[] NOTHING = {};

  @Test
  void everyRouteOfTheApiNeedsTheKey() {
    String id = api.enroll("Ada", "first-1");
    for (Route route : api.server.routes()) {
      String path = route.path().replace("{image_id}", id).replace("{subject}", "Ada");
      if (path.matches("/(health|metrics|openapi.json)?|.*\\.(js|css|svg)")) {
        assertThat(api.send("GET", path, NOTHING).status()).as(path).isEqualTo(200);
        continue;
      }
      api.send(route.method(), path + "?x-api-key=" + KEY, NOTHING).fails(400, 20);
      for (String wrong : List.of("", KEY.substring(1), KEY + "0", KEY.toUpperCase(Locale.ROOT))) {
        api.send(route.method(), path, NOTHING, "x-api-key", wrong).fails(404, 10);
      }
    }
    assertThat(api.gallery.size()).isEqualTo(new GallerySize(1, 1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"https://other.example", "null", "http://127.0.0.1:1", "http://127.0.0.1"})
  void anotherSiteCanNeitherReadNorChange(String origin) {
    api.gallery.addPerson("Ada");
    for (String method : List.of("OPTIONS", "GET", "DELETE")) {
      Answer answer = api.send(method, SUBJECTS, NOTHING, "Origin", origin, "x-api-key", KEY);
      answer.fails(403, 0);
      assertThat(answer.header("Access-Control-Allow-Origin")).isEmpty();
    }
    assertThat(api.gallery.people()).hasSize(1);
  }

  @Test
  void aReboundNameIsRefusedEvenWithTheKey() throws IOException {
    for (String host : List.of("other.example:8000", "localhost.example", "127.0.0.1.example")) {
      assertThat(api.raw("GET " + SUBJECTS, host)).startsWith("HTTP/1.1 403");
      assertThat(api.raw("GET /", host)).startsWith("HTTP/1.1 403");
    }
    for (String host : List.of("LocalHost:8000", "127.0.0.1", "[::1]:8000")) {
      assertThat(api.raw("GET " + SUBJECTS, host)).startsWith("HTTP/1.1 200");
    }
  }

  @Test
  void allowedNamesAndOriginsGetIn(@TempDir Path folder) throws IOException {
    String origin = "https://app.example";
    try (Served open =
        new Served(
            folder,
            server ->
                server.allowHost("Faces.example:8000").allowOrigin("https://App.example:443/"))) {
      assertThat(open.raw("GET " + SUBJECTS, "faces.example")).startsWith("HTTP/1.1 200");
      Answer preflight = open.send("OPTIONS", SUBJECTS, NOTHING, "Origin", origin);
      assertThat(preflight.header("Access-Control-Allow-Headers")).contains("x-api-key");
      assertThat(preflight.header("Access-Control-Allow-Origin")).isEqualTo(origin);
      Answer keyless = open.send("GET", SUBJECTS, NOTHING, "Origin", origin);
      keyless.fails(400, 20);
      assertThat(keyless.header("Access-Control-Allow-Origin")).isEqualTo(origin);
      open.send("GET", SUBJECTS, NOTHING, "Origin", origin + ".org").fails(403, 0);
    }
    assertThatThrownBy(() -> builder(KEY).allowOrigin("*")).hasMessageContaining("one site");
  }

  @Test
  void everyAnswerHasTheStrictPolicy() {
    for (String path : List.of("/", SUBJECTS, "/nothing")) {
      Answer answer = api.get(path);
      assertThat(answer.header("Content-Security-Policy"))
          .contains("default-src 'none'", "frame-ancestors 'none'")
          .doesNotContain("unsafe", "*", "http");
      assertThat(answer.header("X-Content-Type-Options")).isEqualTo("nosniff");
      assertThat(answer.header("Server") + answer.header("Set-Cookie")).isEmpty();
    }
  }

  @Test
  void aShortKeyMayNotFaceTheNetwork() {
    assertThatThrownBy(() -> builder("secret").listen("0.0.0.0", 0).start())
        .hasMessageContaining("16 characters");
  }

  @Test
  void aTakenPortIsExplained() {
    assertThatThrownBy(
            () -> builder(KEY).listen("127.0.0.1", api.server.address().getPort()).start())
        .isInstanceOf(LikenessException.class)
        .hasMessageContaining("in use");
  }

  private static ServerBuilder builder(String key) {
    return LikenessServer.builder(api.gallery, ApiKey.of(key));
  }
}
