package org.likeness.server.page;

import java.util.List;
import java.util.Optional;
import org.likeness.gallery.EnrolledFace;
import org.likeness.gallery.Gallery;
import org.likeness.gallery.Page;
import org.likeness.gallery.Person;
import org.likeness.server.load.Lane;
import org.likeness.server.reply.Problem;
import org.likeness.server.reply.Reply;
import org.likeness.server.request.Parameters;
import org.likeness.server.request.Request;
import org.likeness.server.request.Route;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Searching, renaming and deleting people. Names travel in the body, since a browser would turn the
 * path of a person called "." into the path that deletes everybody. Thread-safe.
 */
public record PeopleRoutes(Gallery gallery) {
  private static final String ALL = "/likeness/people";
  private static final int LARGEST_PAGE = 1000;

  /** The routes. */
  public List<Route> routes() {
    return List.of(
        Route.api("GET", ALL, Lane.LOOK_UP, this::search),
        Route.api("POST", ALL + "/rename", Lane.CHANGE, this::rename),
        Route.api("POST", ALL + "/delete", Lane.CHANGE, this::delete));
  }

  private Reply search(Request request) {
    Parameters parameters = request.parameters();
    Page<Person> page =
        gallery.people(
            parameters.text("search").orElse(""),
            parameters.whole("offset", 0, 0),
            Math.min(parameters.whole("limit", 0, 50), LARGEST_PAGE));
    ObjectNode answer = Reply.object().put("total", page.total());
    ArrayNode people = answer.putArray("people");
    for (Person person : page.items()) {
      ObjectNode entry = json(person);
      for (EnrolledFace first : gallery.faces(person.name(), 0, 1).items()) {
        entry.put("image_id", first.id().toString());
      }
      people.add(entry);
    }
    return Reply.ok(answer);
  }

  /** A merge cannot be undone, so it must be asked for. */
  private Reply rename(Request request) {
    JsonNode json = request.json();
    String from = Request.text(json, "name");
    String to = Request.text(json, "to");
    Optional<String> taken = gallery.person(to).map(Person::name);
    if (!json.path("merge").booleanValue(false)
        && taken.isPresent()
        && !taken.equals(gallery.person(from).map(Person::name))) {
      throw Problem.SUBJECT_EXISTS.because("Someone else has this name already.");
    }
    return Reply.ok(json(gallery.rename(from, to)));
  }

  private Reply delete(Request request) {
    return Reply.ok(json(gallery.remove(Request.text(request.json(), "name"))));
  }

  private static ObjectNode json(Person person) {
    return Reply.object().put("name", person.name()).put("photos", person.photos());
  }
}
