package org.likeness.server;

import io.javalin.http.Context;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.likeness.server.load.Allowance;
import org.likeness.server.load.Capacity;
import org.likeness.server.load.Lane;
import org.likeness.server.load.Pace;
import org.likeness.server.reply.Problem;
import org.likeness.server.reply.Refusal;
import org.likeness.server.reply.Reply;
import org.likeness.server.request.Body;
import org.likeness.server.request.Request;
import org.likeness.server.request.Route;
import org.likeness.server.request.Target;
import org.likeness.server.status.Metrics;

/**
 * Takes a request from the network to its route, and the answer back. The network is waited for on
 * a virtual thread, and a worker gets only a whole request: a stalled client holds no worker.
 * Thread-safe.
 */
record Dispatcher(Guard guard, Capacity capacity, Metrics metrics) {
  private static final int LINGER_SECONDS = 10;
  private static final int PIECE = 64 << 10;

  void handle(Route route, Context context) {
    long start = System.nanoTime();
    try {
      answer(route, context);
    } catch (RuntimeException | OutOfMemoryError e) {
      refuse(Refusal.of(e), context);
    }
    metrics.count(route, context.statusCode(), System.nanoTime() - start);
  }

  private void answer(Route route, Context context) {
    if (route.needsKey()) {
      guard.checkKey(context);
    }
    HttpServletRequest http = context.req();
    Body.checkLength(http.getContentLengthLong());
    try (Allowance.Lease transfer = capacity.transfers().lease()) {
      // Without the key nobody can make the server hold a body.
      Body body = route.needsKey() ? receive(http, transfer) : Body.EMPTY;
      Target target =
          new Target(http.getRequestURI(), context.pathParamMap(), http.getQueryString());
      String type = Objects.requireNonNullElse(http.getHeader("Content-Type"), "");
      Reply reply =
          capacity.run(
              route.lane(),
              () -> {
                try (Allowance.Lease memory = capacity.work().lease()) {
                  return route.action().apply(new Request(target, type, body, memory));
                }
              });
      // A change that was made must be acknowledged, and those answers are short.
      if (route.needsKey() && route.lane() != Lane.CHANGE) {
        transfer.grow(reply.body().length);
      }
      send(reply, context);
    }
  }

  private static Body receive(HttpServletRequest http, Allowance.Lease memory) {
    try {
      return Body.read(http.getInputStream(), memory);
    } catch (IOException e) {
      throw e.getCause() instanceof TimeoutException
          ? Problem.TOO_SLOW.because("The upload stalled.")
          : Problem.MALFORMED.because("The request's body broke off.");
    }
  }

  /**
   * Answers at once, and then discards what is still arriving. Many clients read nothing until they
   * have sent all, and would see a broken connection in place of the reason.
   */
  static void refuse(Refusal refusal, Context context) {
    send(refusal.reply(), context);
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(LINGER_SECONDS);
    byte[] discarded = new byte[8192];
    try {
      InputStream rest = context.req().getInputStream();
      while (System.nanoTime() - deadline < 0 && rest.read(discarded) >= 0) {
        // Reading is all.
      }
    } catch (IOException | RuntimeException _) {
      // The client has its answer, or has gone.
    }
  }

  private static void send(Reply reply, Context context) {
    context.status(reply.status());
    reply.headers().forEach(context::header);
    byte[] body = reply.body();
    context.res().setContentLength(body.length);
    try {
      OutputStream out = context.res().getOutputStream();
      Pace pace = new Pace(System.nanoTime());
      // Jetty drops the connection of an answer that is left short.
      for (int at = 0; at < body.length && pace.keepsUp(PIECE, System.nanoTime()); at += PIECE) {
        out.write(body, at, Math.min(PIECE, body.length - at));
      }
    } catch (IOException _) {
      // The client has gone.
    }
  }
}
