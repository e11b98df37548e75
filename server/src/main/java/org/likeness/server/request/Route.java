package org.likeness.server.request;

import java.util.function.Function;
import java.util.function.Supplier;
import org.likeness.server.load.Lane;
import org.likeness.server.reply.Reply;

/**
 * One operation of the API. Immutable.
 *
 * @param path with variable segments in braces
 * @param needsKey false only for routes that tell nothing of anybody
 */
public record Route(
    String method, String path, boolean needsKey, Lane lane, Function<Request, Reply> action) {
  /** A route under {@code /api/v1} that needs the key. */
  public static Route api(String method, String path, Lane lane, Function<Request, Reply> action) {
    return new Route(method, "/api/v1" + path, true, lane, action);
  }

  /** A GET route that needs no key. */
  public static Route open(String path, Supplier<Reply> answer) {
    return new Route("GET", path, false, Lane.LOOK_UP, _ -> answer.get());
  }
}
