package org.likeness.server.compreface;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.likeness.gallery.EnrolledFace;
import org.likeness.gallery.Gallery;
import org.likeness.gallery.Page;
import org.likeness.gallery.error.GalleryException;
import org.likeness.server.faces.FoundFace;
import org.likeness.server.faces.Recognizer;
import org.likeness.server.load.Lane;
import org.likeness.server.reply.Problem;
import org.likeness.server.reply.Refusal;
import org.likeness.server.reply.Reply;
import org.likeness.server.request.Parameters;
import org.likeness.server.request.Request;
import org.likeness.server.request.Route;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A subject's examples, which the gallery calls faces. Thread-safe. */
public final class ExampleRoutes {
  private static final String ALL = "/recognition/faces";
  private static final int LARGEST_PAGE = 100_000;

  private final Recognizer recognizer;
  private final Gallery gallery;

  /** The routes over this recognizer's gallery. */
  public ExampleRoutes(Recognizer recognizer) {
    this.recognizer = recognizer;
    gallery = recognizer.gallery();
  }

  /** The routes. */
  public List<Route> routes() {
    return List.of(
        Route.api("POST", ALL, Lane.CHANGE, this::add),
        Route.api("GET", ALL, Lane.LOOK_UP, this::list),
        Route.api("DELETE", ALL, Lane.CHANGE, this::deleteOfSubject),
        Route.api("POST", ALL + "/delete", Lane.CHANGE, this::deleteSome),
        Route.api("DELETE", ALL + "/{image_id}", Lane.CHANGE, this::deleteOne),
        Route.api("GET", ALL + "/{image_id}/img", Lane.LOOK_UP, this::image));
  }

  static Refusal noSuchImage(UUID id) {
    return Problem.NO_SUCH_IMAGE.because("The gallery has no face with the id " + id + ".");
  }

  private Reply add(Request request) {
    Addressee.requireWholeInQuery(request);
    String subject = request.parameters().required("subject");
    FaceQuery query = FaceQuery.of(request.parameters());
    List<FoundFace> faces = query.candidates(recognizer, request.photo("file", true));
    if (faces.size() > 1) {
      throw Refusal.severalFaces();
    }
    UUID id = recognizer.enroll(subject, faces.getFirst()).id();
    return Reply.created(json(new EnrolledFace(id, subject)));
  }

  private Reply list(Request request) {
    Addressee.requireWholeInQuery(request);
    Parameters parameters = request.parameters();
    int number = parameters.whole("page", 0, 0);
    int size = Math.min(parameters.whole("size", 1, 20), LARGEST_PAGE);
    long offset = (long) number * size;
    Page<EnrolledFace> page =
        parameters
            .text("subject")
            .filter(subject -> !subject.isEmpty())
            .map(subject -> gallery.faces(subject, offset, size))
            .orElseGet(() -> gallery.faces(offset, size));
    ObjectNode answer = Reply.object();
    answer.set("faces", json(page.items()));
    return Reply.ok(
        answer
            .put("page_number", number)
            .put("page_size", size)
            .put("total_pages", Math.ceilDiv(page.total(), size))
            .put("total_elements", page.total()));
  }

  private Reply deleteOfSubject(Request request) {
    Optional<String> subject = Addressee.ofDeletion(request);
    long deleted = subject.isPresent() ? remove(subject.get()) : gallery.clear().faces();
    return Reply.ok(Reply.object().put("deleted", deleted));
  }

  /** On this route CompreFace counts an unknown subject as no faces, and not as an error. */
  private long remove(String subject) {
    try {
      return gallery.remove(subject).photos();
    } catch (GalleryException e) {
      if (e.reason() == GalleryException.Reason.NO_SUCH_PERSON) {
        return 0;
      }
      throw e;
    }
  }

  private Reply deleteOne(Request request) {
    UUID id = request.imageId();
    List<EnrolledFace> removed = gallery.removeFaces(List.of(id));
    if (removed.isEmpty()) {
      throw noSuchImage(id);
    }
    return Reply.ok(json(removed.getFirst()));
  }

  private Reply deleteSome(Request request) {
    JsonNode ids = request.json();
    if (!ids.isArray()) {
      throw Problem.INVALID_VALUE.because("The body must be a JSON array of image ids.");
    }
    return Reply.ok(
        json(
            gallery.removeFaces(
                ids.valueStream().map(id -> Request.imageId(id.asString(""))).toList())));
  }

  private Reply image(Request request) {
    return gallery
        .crop(request.imageId())
        .map(crop -> Reply.ok("image/jpeg", crop.jpeg()))
        .orElseGet(() -> Reply.ok("application/octet-stream", new byte[0]));
  }

  private static ArrayNode json(List<EnrolledFace> faces) {
    ArrayNode array = Reply.object().arrayNode();
    faces.forEach(face -> array.add(json(face)));
    return array;
  }

  private static ObjectNode json(EnrolledFace face) {
    return Reply.object().put("image_id", face.id().toString()).put("subject", face.person());
  }
}
