package org.likeness.server.page;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.likeness.server.reply.Reply;
import org.likeness.server.request.Route;

/** The page's files, from the jar. Only those listed here are served. */
public final class PageFiles {
  private static final List<String> NAMES =
      List.of(
          "icon.svg",
          "icons.svg",
          "css/base.css",
          "css/controls.css",
          "css/photos.css",
          "css/views.css",
          "js/api.js",
          "js/camera.js",
          "js/compare.js",
          "js/dialogs.js",
          "js/dom.js",
          "js/enrol.js",
          "js/files.js",
          "js/identify.js",
          "js/main.js",
          "js/people.js",
          "js/person.js",
          "js/snapshots.js",
          "js/stage.js",
          "js/words.js");

  private PageFiles() {}

  /** A route for each file. */
  public static List<Route> routes() {
    return Stream.concat(
            Stream.of(route("/", "index.html")),
            NAMES.stream().map(name -> route("/" + name, name)))
        .toList();
  }

  private static Route route(String path, String name) {
    String type =
        switch (name.substring(name.lastIndexOf('.'))) {
          case ".html" -> "text/html";
          case ".css" -> "text/css";
          case ".js" -> "text/javascript";
          default -> "image/svg+xml";
        };
    try (InputStream file =
        Objects.requireNonNull(PageFiles.class.getResourceAsStream(name), name)) {
      Reply reply = Reply.ok(type + ";charset=utf-8", file.readAllBytes());
      return Route.open(path, () -> reply);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
