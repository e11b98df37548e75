package org.likeness.server.compreface;

import java.util.List;
import org.likeness.gallery.Gallery;
import org.likeness.server.load.Lane;
import org.likeness.server.reply.Problem;
import org.likeness.server.reply.Reply;
import org.likeness.server.request.Request;
import org.likeness.server.request.Route;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Subjects, which the gallery calls people. Thread-safe. */
public record SubjectRoutes(Gallery gallery) {
  private static final String ALL = "/recognition/subjects";

  /** The routes. */
  public List<Route> routes() {
    return List.of(
        Route.api("POST", ALL, Lane.CHANGE, this::add),
        Route.api("GET", ALL, Lane.LOOK_UP, _ -> list()),
        Route.api("DELETE", ALL, Lane.CHANGE, this::deleteAll),
        Route.api("PUT", ALL + "/{subject}", Lane.CHANGE, this::rename),
        Route.api("DELETE", ALL + "/{subject}", Lane.CHANGE, this::delete));
  }

  private Reply add(Request request) {
    String subject = Request.text(request.json(), "subject");
    if (!gallery.addPerson(subject)) {
      throw Problem.SUBJECT_EXISTS.because("A subject of this name exists already.");
    }
    return Reply.created(Reply.object().put("subject", subject));
  }

  private Reply list() {
    ObjectNode answer = Reply.object();
    ArrayNode names = answer.putArray("subjects");
    gallery.people().forEach(person -> names.add(person.name()));
    return Reply.ok(answer);
  }

  private Reply rename(Request request) {
    String from = Addressee.inPath(request);
    String to = Request.text(request.json(), "subject");
    if (!from.equals(to)) {
      gallery.rename(from, to);
    }
    return Reply.ok(Reply.object().put("updated", !from.equals(to)));
  }

  private Reply delete(Request request) {
    return Reply.ok(
        Reply.object().put("subject", gallery.remove(Addressee.inPath(request)).name()));
  }

  private Reply deleteAll(Request request) {
    Addressee.requireEverybody(request);
    return Reply.ok(Reply.object().put("deleted", gallery.clear().people()));
  }
}
