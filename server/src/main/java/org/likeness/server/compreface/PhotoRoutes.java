package org.likeness.server.compreface;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.likeness.face.FaceQuality;
import org.likeness.gallery.Candidate;
import org.likeness.gallery.Gallery;
import org.likeness.gallery.Identification;
import org.likeness.photo.Photo;
import org.likeness.server.faces.Recognizer;
import org.likeness.server.load.Lane;
import org.likeness.server.reply.Problem;
import org.likeness.server.reply.Reply;
import org.likeness.server.request.Request;
import org.likeness.server.request.Route;
import org.likeness.template.Template;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Detecting, recognising and verifying the faces in a photo. Thread-safe. */
public record PhotoRoutes(Recognizer recognizer) {
  /** The routes. */
  public List<Route> routes() {
    return List.of(
        Route.api("POST", "/detection/detect", Lane.MATCH, this::detect),
        Route.api("POST", "/recognition/recognize", Lane.MATCH, this::recognize),
        Route.api("POST", "/recognition/faces/{image_id}/verify", Lane.MATCH, this::verifyExample),
        Route.api("POST", "/verification/verify", Lane.MATCH, this::verifyPair));
  }

  static int predictionCount(Request request) {
    return request.parameters().whole("prediction_count", 1, 1);
  }

  static void addSubjects(ArrayNode subjects, Identification who, Recognizer recognizer) {
    for (Candidate candidate : who.candidates()) {
      subjects
          .addObject()
          .put("subject", candidate.person())
          .put("similarity", recognizer.similarity(candidate));
    }
  }

  private Reply detect(Request request) {
    FaceQuery query = FaceQuery.of(request.parameters());
    return result(
        query,
        query.read(
            recognizer, request.photo("file", recognizer.readsColour()), query.wantsEmbedding()));
  }

  private Reply recognize(Request request) {
    FaceQuery query = FaceQuery.of(request.parameters());
    int top = predictionCount(request);
    List<Reading> faces =
        query.read(recognizer, request.photo("file", recognizer.readsColour()), true);
    List<Optional<Identification>> answers =
        recognizer.identify(faces.stream().map(Reading::template).toList(), top);
    for (int i = 0; i < faces.size(); i++) {
      ArrayNode subjects = faces.get(i).json().putArray("subjects");
      answers.get(i).ifPresent(who -> addSubjects(subjects, who, recognizer));
    }
    return result(query, faces);
  }

  private Reply verifyExample(Request request) {
    FaceQuery query = FaceQuery.of(request.parameters());
    UUID id = request.imageId();
    Gallery gallery = recognizer.gallery();
    String subject = gallery.face(id).orElseThrow(() -> ExampleRoutes.noSuchImage(id)).person();
    List<Reading> faces =
        compared(query, request.photo("file", recognizer.readsColour()), gallery.template(id));
    faces.forEach(face -> face.json().put("subject", subject));
    return result(query, faces);
  }

  private Reply verifyPair(Request request) {
    FaceQuery query = FaceQuery.of(request.parameters());
    Photo sourcePhoto = request.photo("source_image", recognizer.readsColour());
    Photo targetPhoto = request.photo("target_image", recognizer.readsColour());
    List<Reading> sources = query.read(recognizer, sourcePhoto, true);
    if (sources.size() > 1) {
      throw Problem.SEVERAL_FACES.because(
          "source_image has more than one face. Crop it, or take the largest with limit=1.");
    }
    Reading source = sources.getFirst();
    FaceQuality.require(source.face().image());
    ObjectNode answer = Reply.object();
    ObjectNode pair = answer.putArray("result").addObject();
    pair.set("source_image_face", source.json());
    ArrayNode matches = pair.putArray("face_matches");
    compared(query, targetPhoto, source.template().orElseThrow())
        .forEach(face -> matches.add(face.json()));
    query.withVersions(pair, recognizer.model());
    return Reply.ok(answer);
  }

  /** The photo's faces, each with its similarity. That of a face too poor to judge is 0. */
  private List<Reading> compared(FaceQuery query, Photo photo, Template reference) {
    List<Reading> faces = query.read(recognizer, photo, true);
    for (Reading face : faces) {
      double similarity =
          face.template()
              .map(template -> recognizer.similarity(recognizer.compare(reference, template)))
              .orElse(0.0);
      face.json().put("similarity", similarity);
    }
    return faces;
  }

  private Reply result(FaceQuery query, List<Reading> faces) {
    ObjectNode answer = Reply.object();
    answer.putArray("result").addAll(faces.stream().map(Reading::json).toList());
    return Reply.ok(query.withVersions(answer, recognizer.model()));
  }
}
