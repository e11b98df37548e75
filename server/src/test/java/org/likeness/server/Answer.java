package org.likeness.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What the server sent. */
record Answer(HttpResponse<byte[]> response) {
  int status() {
    return response.statusCode();
  }

  String text() {
    return new String(response.body(), StandardCharsets.UTF_8);
  }

  String header(String name) {
    return response.headers().firstValue(name).orElse("");
  }

  JsonNode json() {
    return JsonMapper.shared().readTree(response.body());
  }

  JsonNode expect(int status) {
    assertThat(status()).as("%s: %s", response.request(), text()).isEqualTo(status);
    return json();
  }

  JsonNode ok() {
    return expect(200);
  }

  /** Checks the whole body, which is given with single quotes. */
  void is(int status, String json) {
    assertThat(expect(status)).isEqualTo(JsonMapper.shared().readTree(json.replace('\'', '"')));
  }

  /** Checks the error, and returns its message. */
  String fails(int status, int code) {
    assertThat(expect(status).path("code").asInt()).as(text()).isEqualTo(code);
    return json().path("message").asString();
  }
}
