package org.likeness.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.likeness.server.Served.SUBJECTS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StatusTest extends ServedCase {
  @Test
  void theDocumentListsExactlyTheRoutes() {
    List<String> documented = new ArrayList<>();
    api.get("/openapi.json")
        .ok()
        .path("paths")
        .forEachEntry(
            (path, item) ->
                item.forEachEntry(
                    (method, operation) ->
                        documented.add(
                            method.toUpperCase(Locale.ROOT) + path + !operation.has("security"))));
    assertThat(
            api.server.routes().stream()
                .filter(route -> !route.path().matches("/|.*\\.(js|css|svg)"))
                .map(route -> route.method() + route.path() + route.needsKey()))
        .containsExactlyInAnyOrderElementsOf(documented);
    assertThat(OpenApi.DOCUMENT.findValuesAsString("$ref"))
        .noneMatch(reference -> OpenApi.DOCUMENT.at(reference.substring(1)).isMissingNode());
  }

  @Test
  void metricsCountRequestsWithoutNamingAnybody() {
    api.delete(SUBJECTS + "/Ada").fails(404, 42);
    api.delete(SUBJECTS + "/Grace").fails(404, 42);
    assertThat(api.get("/metrics").text())
        .contains(
            "likeness_request_seconds_count{method=\"DELETE\",route=\""
                + SUBJECTS
                + "/{subject}\",status=\"404\"} 2",
            "likeness_memory_bytes{use=\"work\"} 0")
        .doesNotContain("Ada", Served.KEY);
  }

  @Test
  void healthFollowsTheGallery(@TempDir Path folder) throws IOException {
    try (Served served = new Served(folder)) {
      served.get("/health").is(200, "{'status':'ok'}");
      served.gallery.close();
      served.get("/health").fails(503, 0);
      assertThat(served.raw("HEAD /health", "localhost")).startsWith("HTTP/1.1 503");
    }
  }
}
