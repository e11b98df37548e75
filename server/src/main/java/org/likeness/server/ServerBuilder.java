package org.likeness.server;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.likeness.error.LikenessException;
import org.likeness.face.FaceSearch;
import org.likeness.gallery.Gallery;
import org.likeness.server.access.ApiKey;
import org.likeness.server.access.ServerCertificate;
import org.likeness.server.faces.Recognizer;
import org.likeness.server.load.Capacity;
import org.likeness.server.status.Metrics;
import org.likeness.template.Calibration;
import org.likeness.work.Parallel;

/** The settings of a server that is yet to start. Every default is the safe one. For one thread. */
public final class ServerBuilder {
  private final Gallery gallery;
  private final ApiKey key;
  private final Set<String> hosts = new HashSet<>();
  private final Set<String> origins = new HashSet<>();
  private String host = "127.0.0.1";
  private int port = 8000;
  private @Nullable ServerCertificate certificate;
  private FaceSearch search = FaceSearch.DEFAULT;
  private double pairFmr = Calibration.DEFAULT_FMR;
  private double galleryFmr = Gallery.DEFAULT_FMR;
  private int threads = Parallel.threads();
  private long memory = Runtime.getRuntime().maxMemory() / 3 * 2;

  ServerBuilder(Gallery gallery, ApiKey key) {
    this.gallery = gallery;
    this.key = key;
  }

  /** Where to listen: 127.0.0.1 and 8000 by default. Port 0 takes any free one. */
  public ServerBuilder listen(String host, int port) {
    if (port < 0 || port > 65535) {
      throw new LikenessException("The port must be 0 to 65535, not " + port + ".");
    }
    this.host = host;
    this.port = port;
    return allowHost(host);
  }

  /** Serves HTTPS only, and answers to the certificate's names. */
  public ServerBuilder https(ServerCertificate certificate) {
    this.certificate = certificate;
    certificate.hostNames().forEach(this::allowHost);
    return this;
  }

  /** Also answers to this name. IP addresses and localhost always work. A port is ignored. */
  public ServerBuilder allowHost(String name) {
    hosts.add(name.strip().toLowerCase(Locale.ROOT).replaceAll("^https?://|(:[0-9]+)?/?$", ""));
    return this;
  }

  /** Lets the pages of one other site, such as {@code https://app.example.org}, call the API. */
  public ServerBuilder allowOrigin(String origin) {
    origins.add(Sites.origin(origin));
    return this;
  }

  /** How to find faces, for photos that are already cropped or whose faces are very small. */
  public ServerBuilder search(FaceSearch search) {
    this.search = search;
    return this;
  }

  /** The false-match rates that a similarity of 0.5 stands for: of a pair, and of a search. */
  public ServerBuilder fmr(double pair, double wholeGallery) {
    Calibration.checkRate(pair);
    Calibration.checkRate(wholeGallery);
    pairFmr = pair;
    galleryFmr = wholeGallery;
    return this;
  }

  /** How many photos are matched at once, and the bytes that all requests together may take. */
  public ServerBuilder capacity(int threads, long memory) {
    if (threads < 1 || memory < 1) {
      throw new LikenessException("A server needs at least one thread, and some memory.");
    }
    this.threads = threads;
    this.memory = memory;
    return this;
  }

  /**
   * Starts the server. The gallery stays the caller's to close, after the server.
   *
   * @throws LikenessException if the port is taken, or a short key would face the network
   */
  public LikenessServer start() {
    InetSocketAddress address = new InetSocketAddress(resolve(host), port);
    if (key.isWeak() && !address.getAddress().isLoopbackAddress()) {
      throw new LikenessException(
          "On a network the API key must have 16 characters or more. Choose a longer one.");
    }
    Recognizer recognizer = new Recognizer(gallery, search, pairFmr, galleryFmr);
    Guard guard = new Guard(new Sites(Set.copyOf(hosts), Set.copyOf(origins)), key);
    Capacity capacity = new Capacity(threads, memory);
    return new LikenessServer(
        recognizer, new Dispatcher(guard, capacity, new Metrics(capacity)), address, certificate);
  }

  private static InetAddress resolve(String host) {
    try {
      return InetAddress.getAllByName(host)[0];
    } catch (UnknownHostException e) {
      throw new LikenessException("Cannot listen on " + host + ": there is no such address.", e);
    }
  }
}
