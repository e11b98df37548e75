package org.likeness.server;

import io.javalin.http.Context;
import java.util.Map;
import org.likeness.server.access.ApiKey;
import org.likeness.server.reply.Problem;

/** Keeps out other sites, and clients without the key. Immutable and thread-safe. */
record Guard(Sites sites, ApiKey key) {
  private static final String KEY_HEADER = "x-api-key";

  /** On every answer. */
  static final Map<String, String> HEADERS =
      Map.of(
          "Content-Security-Policy",
          "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:;"
              + " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
              + " require-trusted-types-for 'script'; trusted-types 'none'",
          "Cache-Control",
          "no-store",
          "Cross-Origin-Resource-Policy",
          "same-origin",
          "Permissions-Policy",
          "camera=(self), microphone=()",
          "Referrer-Policy",
          "same-origin",
          "X-Content-Type-Options",
          "nosniff");

  /** Refuses a request from another site, and lets an allowed one read the answer. */
  void checkSite(Context context) {
    HEADERS.forEach(context::header);
    String host = context.req().getServerName();
    if (!sites.knowsHost(host)) {
      throw Problem.FORBIDDEN.because(
          "This server does not go by that name. Call it by its IP address, or start it with"
              + " --allow-host NAME.");
    }
    String origin = context.header("Origin");
    if (origin == null || Sites.isOwn(origin, context.header("Host"))) {
      return;
    }
    if (!sites.origins().contains(origin)) {
      throw Problem.FORBIDDEN.because(
          "Pages of other sites may not call this server. Start it with --allow-origin ORIGIN.");
    }
    context.header("Access-Control-Allow-Origin", origin);
    context.header("Access-Control-Expose-Headers", "Retry-After");
    context.header("Vary", "Origin");
  }

  /** Answers a browser's question before a call. {@link #checkSite} has decided on the origin. */
  static void preflight(Context context) {
    context.header("Access-Control-Allow-Methods", "GET, POST, PUT, DELETE");
    context.header("Access-Control-Allow-Headers", "content-type, " + KEY_HEADER);
    context.header("Access-Control-Max-Age", "600");
    context.status(204);
  }

  void checkKey(Context context) {
    String sent = context.header(KEY_HEADER);
    if (sent == null) {
      throw Problem.MISSING_KEY.because("Missing header: " + KEY_HEADER);
    }
    if (!key.matches(sent)) {
      throw Problem.UNKNOWN_KEY.because("This is not the server's API key.");
    }
  }
}
