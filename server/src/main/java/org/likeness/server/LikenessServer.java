package org.likeness.server;

import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.http.NotFoundResponse;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.jspecify.annotations.Nullable;
import org.likeness.error.LikenessException;
import org.likeness.gallery.Gallery;
import org.likeness.server.access.ApiKey;
import org.likeness.server.access.ServerCertificate;
import org.likeness.server.compreface.EmbeddingRoutes;
import org.likeness.server.compreface.ExampleRoutes;
import org.likeness.server.compreface.PhotoRoutes;
import org.likeness.server.compreface.SubjectRoutes;
import org.likeness.server.faces.Recognizer;
import org.likeness.server.faces.WarmUp;
import org.likeness.server.load.Capacity;
import org.likeness.server.load.Lane;
import org.likeness.server.page.PageFiles;
import org.likeness.server.page.PeopleRoutes;
import org.likeness.server.page.VerdictRoutes;
import org.likeness.server.reply.Problem;
import org.likeness.server.reply.Refusal;
import org.likeness.server.request.Route;
import org.likeness.server.status.StatusRoutes;

/**
 * CompreFace's HTTP API and a web page, over a gallery. Thread-safe.
 *
 * {@snippet :
 * ApiKey key = ApiKey.keptIn(Path.of("staff.db.key"));
 * try (LikenessServer server = LikenessServer.builder(gallery, key).start()) {
 *   System.out.println(server.pageAddress());
 *   System.in.read();
 * }
 * }
 */
public final class LikenessServer implements AutoCloseable {
  private static final int FINISH_SECONDS = 30;

  private final GracefulHandler inFlight = new GracefulHandler();
  private final Dispatcher dispatcher;
  private final List<Route> routes;
  private final InetSocketAddress listening;
  private final @Nullable ServerCertificate certificate;
  private final Javalin javalin;
  private final WarmUp warmUp;

  LikenessServer(
      Recognizer recognizer,
      Dispatcher dispatcher,
      InetSocketAddress listening,
      @Nullable ServerCertificate certificate) {
    this.dispatcher = dispatcher;
    this.listening = listening;
    this.certificate = certificate;
    routes =
        Stream.of(
                new SubjectRoutes(recognizer.gallery()).routes(),
                new ExampleRoutes(recognizer).routes(),
                new PhotoRoutes(recognizer).routes(),
                new EmbeddingRoutes(recognizer).routes(),
                new PeopleRoutes(recognizer.gallery()).routes(),
                new VerdictRoutes(recognizer).routes(),
                new StatusRoutes(recognizer.gallery(), dispatcher.metrics()).routes(),
                PageFiles.routes())
            .flatMap(List::stream)
            .toList();
    javalin =
        Javalin.create(
            config -> {
              configure(config);
              route(config.routes);
            });
    try {
      javalin.start();
    } catch (RuntimeException e) {
      dispatcher.capacity().close();
      throw new LikenessException(
          "Cannot listen on %s port %d: it is in use, or not open to this user and machine."
                  .formatted(listening.getHostString(), listening.getPort())
              + " Choose another with --port.",
          e);
    }
    Capacity capacity = dispatcher.capacity();
    warmUp =
        new WarmUp(
            recognizer.model(), () -> capacity.load(Lane.MATCH) + capacity.load(Lane.CHANGE) == 0);
  }

  /** The settings of a server over this gallery, which only holders of the key can use. */
  public static ServerBuilder builder(Gallery gallery, ApiKey key) {
    return new ServerBuilder(gallery, key);
  }

  /** Where this machine reaches the server, such as {@code http://127.0.0.1:8000/}. */
  public URI address() {
    InetAddress address = listening.getAddress();
    String host = address.isAnyLocalAddress() ? "127.0.0.1" : listening.getHostString();
    return URI.create(
        "%s://%s:%d/"
            .formatted(
                certificate == null ? "http" : "https",
                host.contains(":") ? "[" + host + "]" : host,
                javalin.port()));
  }

  /**
   * The {@link #address} with the key in its fragment, which browsers never send. Keep it secret.
   */
  public URI pageAddress() {
    String key = dispatcher.guard().key().reveal();
    return address().resolve("/#key=" + URLEncoder.encode(key, StandardCharsets.UTF_8));
  }

  /** Whether photos and the key can cross a network unencrypted. */
  public boolean isExposed() {
    return certificate == null && !listening.getAddress().isLoopbackAddress();
  }

  /** Answers new requests with 503, gives those in flight 30 seconds to finish, and stops. */
  @Override
  public void close() {
    warmUp.close();
    inFlight.shutdown().copy().completeOnTimeout(null, FINISH_SECONDS, TimeUnit.SECONDS).join();
    javalin.stop();
    dispatcher.capacity().close();
  }

  List<Route> routes() {
    return routes;
  }

  private void configure(JavalinConfig config) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.startup.startupWatcherEnabled = false;
    config.jetty.threadPool = Network.threads();
    config.jetty.addConnector(
        (server, http) -> Network.connector(server, http, listening, certificate));
    config.jetty.modifyServletContextHandler(
        context -> context.getServletHandler().setDecodeAmbiguousURIs(true));
    config.jetty.modifyServer(
        server -> {
          server.setErrorHandler(new Network.JsonErrors());
          server.setHandler(inFlight);
        });
  }

  private void route(RoutesConfig table) {
    table.before(dispatcher.guard()::checkSite);
    // Javalin would take the names of its own stages, such as BEFORE, for methods.
    table.before(
        context -> {
          if (!context.method().isHttpMethod()) {
            throw new NotFoundResponse();
          }
        });
    table.options("/*", Guard::preflight);
    for (Route route : routes) {
      Handler handler = context -> dispatcher.handle(route, context);
      table.addHttpHandler(HandlerType.findOrCreate(route.method()), route.path(), handler);
      // Left alone, Javalin answers every HEAD with 200, and a monitor would never see a 503.
      if (route.method().equals("GET")) {
        table.head(route.path(), handler);
      }
    }
    table.exception(
        HttpResponseException.class,
        (_, context) ->
            Dispatcher.refuse(
                Problem.NO_SUCH_ROUTE.because("There is no such route. See /openapi.json."),
                context));
    table.exception(
        Exception.class, (failure, context) -> Dispatcher.refuse(Refusal.of(failure), context));
  }
}
