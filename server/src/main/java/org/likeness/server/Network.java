package org.likeness.server;

import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.concurrent.Executors;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.UriCompliance;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.util.thread.ThreadPool;
import org.jspecify.annotations.Nullable;
import org.likeness.server.access.ServerCertificate;
import org.likeness.server.reply.Reply;

/** How Jetty is set up beneath Javalin. */
final class Network {
  private static final int IDLE_MILLIS = 30_000;

  /** A name of 1,000 characters takes up to 12,000 in a URL. */
  private static final int HEADER_BYTES = 16 << 10;

  /** A name in a path may hold any character. No path is ever mapped to a file. */
  private static final UriCompliance ANY_NAME =
      UriCompliance.DEFAULT.with(
          "names",
          UriCompliance.Violation.AMBIGUOUS_PATH_SEGMENT,
          UriCompliance.Violation.AMBIGUOUS_PATH_SEPARATOR,
          UriCompliance.Violation.AMBIGUOUS_PATH_ENCODING,
          UriCompliance.Violation.SUSPICIOUS_PATH_CHARACTERS,
          UriCompliance.Violation.ILLEGAL_PATH_CHARACTERS);

  private Network() {}

  /** Platform threads watch the sockets, and each request gets a virtual one. */
  static ThreadPool threads() {
    QueuedThreadPool pool = new QueuedThreadPool(64, 4);
    pool.setName("likeness-http");
    pool.setReservedThreads(0);
    pool.setVirtualThreadsExecutor(Executors.newVirtualThreadPerTaskExecutor());
    return pool;
  }

  static ServerConnector connector(
      Server server,
      HttpConfiguration http,
      InetSocketAddress address,
      @Nullable ServerCertificate certificate) {
    http.setUriCompliance(ANY_NAME);
    http.setRequestHeaderSize(HEADER_BYTES);
    // Jetty would otherwise take a key for one seen before that differs only in letter case.
    http.setHeaderCacheCaseSensitive(true);
    ServerConnector connector;
    if (certificate == null) {
      connector = new ServerConnector(server, new HttpConnectionFactory(http));
    } else {
      SslContextFactory.Server tls = new SslContextFactory.Server();
      tls.setSslContext(certificate.context());
      // The guard checks the host's name, and also lets a phone call by IP address.
      http.addCustomizer(new SecureRequestCustomizer(false));
      connector = new ServerConnector(server, tls, new HttpConnectionFactory(http));
    }
    connector.setHost(address.getAddress().getHostAddress());
    connector.setPort(address.getPort());
    connector.setIdleTimeout(IDLE_MILLIS);
    connector.setAcceptQueueSize(1024);
    return connector;
  }

  /** Gives the errors that Jetty answers by itself the API's form, and no detail. */
  static final class JsonErrors extends ErrorHandler {
    @Override
    public boolean errorPageForMethod(String method) {
      return true;
    }

    @Override
    protected void generateResponse(
        Request request,
        Response response,
        int status,
        String message,
        Throwable cause,
        Callback callback) {
      Reply reply = Reply.error(status, 0, HttpStatus.getMessage(status));
      Guard.HEADERS.forEach(response.getHeaders()::put);
      reply.headers().forEach(response.getHeaders()::put);
      response.write(true, ByteBuffer.wrap(reply.body()), callback);
    }
  }
}
