package org.likeness.server.page;

import java.util.List;
import java.util.Optional;
import org.likeness.FaceModel;
import org.likeness.explain.Explanation;
import org.likeness.face.FaceImage;
import org.likeness.gallery.Candidate;
import org.likeness.gallery.Enrolment;
import org.likeness.gallery.Identification;
import org.likeness.photo.Photo;
import org.likeness.server.faces.FoundFace;
import org.likeness.server.faces.Recognizer;
import org.likeness.server.load.Lane;
import org.likeness.server.reply.Refusal;
import org.likeness.server.reply.Reply;
import org.likeness.server.request.Parameters;
import org.likeness.server.request.Request;
import org.likeness.server.request.Route;
import org.likeness.template.Comparison;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Routes that give a decision where CompreFace's give a number, and that can be told which face of
 * several is meant: by its place in the list of all, the largest first. Thread-safe.
 */
public record VerdictRoutes(Recognizer recognizer) {
  /** An explanation holds about a hundred altered copies of the faces. */
  private static final int EXPLANATION_BYTES = 32 << 20;

  /** The routes. */
  public List<Route> routes() {
    return List.of(
        Route.api("POST", "/likeness/identify", Lane.MATCH, this::identify),
        Route.api("POST", "/likeness/compare", Lane.MATCH, this::compare),
        Route.api("POST", "/likeness/enroll", Lane.CHANGE, this::enroll));
  }

  private Reply identify(Request request) {
    Photo photo = request.photo("file", recognizer.readsColour());
    List<FoundFace> faces = recognizer.find(photo, true);
    List<Optional<Identification>> answers = recognizer.identify(recognizer.encode(faces), 1);
    ObjectNode answer = Reply.object().put("width", photo.width()).put("height", photo.height());
    ArrayNode list = answer.putArray("faces");
    for (int i = 0; i < faces.size(); i++) {
      Optional<Identification> who = answers.get(i);
      ObjectNode face = faces.get(i).json().put("usable", who.isPresent());
      face.put("person", who.flatMap(Identification::person).orElse(null));
      if (face.hasNonNull("person")) {
        Candidate best = who.orElseThrow().candidates().getFirst();
        face.put("fmr", best.fmr()).put("similarity", recognizer.similarity(best));
      }
      list.add(face);
    }
    return Reply.ok(answer);
  }

  private Reply compare(Request request) {
    Parameters parameters = request.parameters();
    boolean explain = parameters.flag("explain", false);
    boolean colour = explain || recognizer.readsColour();
    FaceImage a = chosen(request.photo("a", colour), parameters.whole("a_face", 0, -1)).image();
    FaceImage b = chosen(request.photo("b", colour), parameters.whole("b_face", 0, -1)).image();
    FaceModel model = recognizer.model();
    Comparison comparison = recognizer.compare(model.encode(a), model.encode(b));
    ObjectNode answer =
        Reply.object()
            .put("verdict", comparison.verdict().code())
            .put("score", comparison.score())
            .put("fmr", comparison.fmr())
            .put("extrapolated", comparison.extrapolated())
            .put("similarity", recognizer.similarity(comparison));
    if (explain) {
      request.reserve(EXPLANATION_BYTES);
      answer.put("explanation", Explanation.of(model, a, b, recognizer.pairFmr()).png());
    }
    return Reply.ok(answer);
  }

  private Reply enroll(Request request) {
    String name = request.parameters().required("name");
    int place = request.parameters().whole("face", 0, -1);
    Photo photo = request.photo("file", true);
    Enrolment enrolment =
        place < 0
            ? recognizer.gallery().enroll(name, photo, recognizer.search())
            : recognizer.enroll(name, chosen(photo, place));
    return Reply.created(
        Reply.object()
            .put("image_id", enrolment.id().toString())
            .put("name", enrolment.person())
            .put("added", enrolment.added())
            .put("faces_found", enrolment.facesFound())
            .put("lookalike", enrolment.lookalike().map(Candidate::person).orElse(null)));
  }

  /** The face at this place, or the only one if the place is negative. */
  private FoundFace chosen(Photo photo, int place) {
    List<FoundFace> faces = recognizer.find(photo, true);
    if (faces.size() <= Math.max(place, 0)) {
      throw Refusal.noFace();
    }
    if (place < 0 && faces.size() > 1) {
      throw Refusal.severalFaces();
    }
    return faces.get(Math.max(place, 0));
  }
}
