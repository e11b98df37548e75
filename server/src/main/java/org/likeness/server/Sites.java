package org.likeness.server;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.likeness.error.LikenessException;

/**
 * The names by which the server may be called, and the other sites whose pages may call it. Both
 * are in lower case. Immutable.
 */
record Sites(Set<String> hosts, Set<String> origins) {
  /** Jetty has checked the form of a host, and no top-level domain is a number. */
  private static final Pattern ADDRESS = Pattern.compile("[0-9.]+|\\[[0-9a-f:.]+]");

  private static final Pattern ORIGIN =
      Pattern.compile("(https?://(?:[a-z0-9._-]+|\\[[0-9a-f:.]+]))(:[0-9]+)?/?");

  /** An origin as browsers send it: without a slash or a default port. */
  static String origin(String given) {
    Matcher origin = ORIGIN.matcher(given.strip().toLowerCase(Locale.ROOT));
    if (!origin.matches()) {
      throw new LikenessException(
          "An allowed origin is one site, as in https://app.example.org:8443, not " + given + ".");
    }
    String usual = origin.group(1).startsWith("https") ? ":443" : ":80";
    String port = origin.group(2);
    return origin.group(1) + (port == null || port.equals(usual) ? "" : port);
  }

  /**
   * In DNS rebinding another site points its own name at this server, and so becomes its origin.
   * That cannot be done with an IP address or with localhost.
   */
  boolean knowsHost(String name) {
    String host = name.toLowerCase(Locale.ROOT);
    return host.equals("localhost")
        || ADDRESS.matcher(host).matches()
        || hosts.contains(host)
        || hosts.contains(host.replaceFirst("^[^.]+", "*"));
  }

  /** Either scheme will do: behind a proxy the page has HTTPS where the server has not. */
  static boolean isOwn(String origin, @Nullable String hostHeader) {
    return origin.replaceFirst("^https?://", "").equalsIgnoreCase(hostHeader);
  }
}
