package org.likeness.server.status;

import java.util.List;
import org.likeness.error.LikenessException;
import org.likeness.gallery.Gallery;
import org.likeness.server.reply.Problem;
import org.likeness.server.reply.Reply;
import org.likeness.server.request.Route;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** The routes for monitors and tools. They need no key, so they tell nothing of the gallery. */
public record StatusRoutes(Gallery gallery, Metrics metrics) {
  /** The routes. */
  public List<Route> routes() {
    Reply openApi =
        Reply.ok(new YAMLMapper().readTree(StatusRoutes.class.getResourceAsStream("openapi.yaml")));
    return List.of(
        Route.open("/health", this::health),
        Route.open("/metrics", metrics::scrape),
        Route.open("/openapi.json", () -> openApi));
  }

  private Reply health() {
    try {
      var _ = gallery.size();
    } catch (LikenessException _) {
      throw Problem.UNAVAILABLE.because("The gallery cannot be read.");
    }
    return Reply.ok(Reply.object().put("status", "ok"));
  }
}
