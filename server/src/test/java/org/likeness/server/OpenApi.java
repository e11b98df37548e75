package org.likeness.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Holds answers to the published document, in which no field may be missing either. */
final class OpenApi {
  static final JsonNode DOCUMENT =
      new YAMLMapper().readTree(OpenApi.class.getResourceAsStream("status/openapi.yaml"));
  private static final Map<JsonNode, Schema> SCHEMAS = new ConcurrentHashMap<>();

  private OpenApi() {}

  static void check(Answer answer) {
    String method = answer.response().request().method().toLowerCase(Locale.ROOT);
    String path = answer.response().uri().getRawPath();
    JsonNode response = DOCUMENT.at("/components/responses/Error");
    if (answer.status() < 400) {
      Optional<JsonNode> operation =
          DOCUMENT
              .path("paths")
              .propertyStream()
              .filter(entry -> path.matches(entry.getKey().replaceAll("\\{\\w+}", "[^/]+") + "/?"))
              .flatMap(entry -> entry.getValue().optional(method).stream())
              .findFirst();
      if (operation.isEmpty()) {
        return;
      }
      response = operation.get().at("/responses/" + answer.status());
    }
    JsonNode content =
        response.path("content").path(answer.header("Content-Type").split(";", -1)[0]);
    assertThat(content.isMissingNode()).as("%s is not documented", answer.response()).isFalse();
    if (content.has("schema")) {
      Schema schema = SCHEMAS.computeIfAbsent(content.path("schema"), OpenApi::compile);
      assertThat(schema.validate(answer.json())).as(answer.response().toString()).isEmpty();
    }
  }

  private static Schema compile(JsonNode schema) {
    ObjectNode whole = (ObjectNode) schema.deepCopy();
    whole.set("components", DOCUMENT.path("components").deepCopy());
    for (JsonNode part : whole.at("/components/schemas")) {
      if (part.has("properties")) {
        ((ObjectNode) part).put("additionalProperties", false);
      }
    }
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12).getSchema(whole);
  }
}
