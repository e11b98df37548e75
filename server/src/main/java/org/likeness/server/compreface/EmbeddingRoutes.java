package org.likeness.server.compreface;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.likeness.gallery.Identification;
import org.likeness.pipeline.FaceEncoder;
import org.likeness.server.faces.Recognizer;
import org.likeness.server.load.Lane;
import org.likeness.server.reply.Problem;
import org.likeness.server.reply.Reply;
import org.likeness.server.request.Request;
import org.likeness.server.request.Route;
import org.likeness.template.Comparison;
import org.likeness.template.Template;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Recognising and verifying vectors that the {@code calculator} plugin gave. Thread-safe. */
public record EmbeddingRoutes(Recognizer recognizer) {
  /** How far a template's eight bits can move its vector's length. */
  private static final double ROUNDING = 0.01;

  private record Scored(JsonNode embedding, Comparison comparison) {}

  /** The routes. */
  public List<Route> routes() {
    return List.of(
        Route.api("POST", "/recognition/embeddings/recognize", Lane.MATCH, this::recognize),
        Route.api(
            "POST",
            "/recognition/embeddings/faces/{image_id}/verify",
            Lane.MATCH,
            this::verifyExample),
        Route.api("POST", "/verification/embeddings/verify", Lane.MATCH, this::verifyPair));
  }

  private Reply recognize(Request request) {
    int top = PhotoRoutes.predictionCount(request);
    JsonNode embeddings = array(request.json(), "embeddings");
    List<Optional<Identification>> answers =
        recognizer.identify(
            embeddings.valueStream().map(this::template).map(Optional::of).toList(), top);
    ObjectNode answer = Reply.object();
    ArrayNode result = answer.putArray("result");
    for (int i = 0; i < answers.size(); i++) {
      ObjectNode entry = result.addObject().set("embedding", embeddings.get(i));
      PhotoRoutes.addSubjects(
          entry.putArray("similarities"), answers.get(i).orElseThrow(), recognizer);
    }
    return Reply.ok(answer);
  }

  private Reply verifyExample(Request request) {
    JsonNode embeddings = array(request.json(), "embeddings");
    return ranked(recognizer.gallery().template(request.imageId()), embeddings);
  }

  private Reply verifyPair(Request request) {
    JsonNode json = request.json();
    return ranked(template(array(json, "source")), array(json, "targets"));
  }

  private Reply ranked(Template source, JsonNode targets) {
    ObjectNode answer = Reply.object();
    ArrayNode result = answer.putArray("result");
    targets
        .valueStream()
        .map(target -> new Scored(target, recognizer.compare(source, template(target))))
        .sorted(Comparator.comparingDouble(scored -> -scored.comparison().score()))
        .forEachOrdered(
            scored ->
                result
                    .addObject()
                    .set("embedding", scored.embedding())
                    .put("similarity", recognizer.similarity(scored.comparison())));
    return Reply.ok(answer);
  }

  private static JsonNode array(JsonNode json, String field) {
    JsonNode array = json.path(field);
    if (!array.isArray() || array.isEmpty()) {
      throw Request.emptyField(field);
    }
    return array;
  }

  private Template template(JsonNode embedding) {
    if (!embedding.isArray() || !embedding.valueStream().allMatch(JsonNode::isNumber)) {
      throw Problem.INVALID_VALUE.because("An embedding must be an array of numbers.");
    }
    double[] values =
        embedding.valueStream().mapToDouble(x -> x.numberValue().floatValue()).toArray();
    FaceEncoder encoder = recognizer.model().parts().encoder();
    int positive = encoder.dimensions() - encoder.negativeDimensions();
    double norm = Math.sqrt(DoubleStream.of(values).limit(positive).map(x -> x * x).sum());
    if (!(norm > 0 && norm < Float.MAX_VALUE)) {
      throw Problem.INVALID_VALUE.because("An embedding must be finite, and not all zeros.");
    }
    // Scores are dot products, so a vector that a client summed or scaled would match strangers.
    double factor = encoder.norm() / norm;
    float[] vector = new float[values.length];
    for (int i = 0; i < vector.length; i++) {
      vector[i] = (float) (Math.abs(factor - 1) > ROUNDING ? factor * values[i] : values[i]);
    }
    return recognizer.model().template(vector);
  }
}
