package org.likeness.server.status;

import io.prometheus.metrics.core.metrics.GaugeWithCallback;
import io.prometheus.metrics.core.metrics.Histogram;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import org.likeness.server.load.Capacity;
import org.likeness.server.load.Lane;
import org.likeness.server.reply.Reply;
import org.likeness.server.request.Route;

/** Counts for Prometheus. Labels hold a route's pattern, never a name or an id. Thread-safe. */
public final class Metrics {
  private final PrometheusRegistry registry = new PrometheusRegistry();
  private final Histogram requests;

  /** Metrics of the requests that use this capacity. */
  public Metrics(Capacity capacity) {
    requests =
        Histogram.builder()
            .name("likeness_request_seconds")
            .help("Time from a request's headers to its answer.")
            .labelNames("method", "route", "status")
            .classicOnly()
            .withoutExemplars()
            .register(registry);
    GaugeWithCallback.builder()
        .name("likeness_requests_active")
        .help("Requests that run or wait for a thread.")
        .labelNames("lane")
        .callback(
            gauge -> {
              for (Lane lane : Lane.values()) {
                gauge.call(capacity.load(lane), lane.name().toLowerCase(Locale.ROOT));
              }
            })
        .register(registry);
    GaugeWithCallback.builder()
        .name("likeness_memory_bytes")
        .help("Memory leased to requests, and Java's heap.")
        .labelNames("use")
        .callback(
            gauge -> {
              Runtime java = Runtime.getRuntime();
              gauge.call((double) capacity.transfers().used(), "transfers");
              gauge.call((double) capacity.work().used(), "work");
              gauge.call((double) (java.totalMemory() - java.freeMemory()), "heap");
              gauge.call((double) java.maxMemory(), "heap_limit");
            })
        .register(registry);
  }

  /** Notes one answer. */
  public void count(Route route, int status, long nanoseconds) {
    requests
        .labelValues(route.method(), route.path(), String.valueOf(status))
        .observe(nanoseconds / 1e9);
  }

  Reply scrape() {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    PrometheusTextFormatWriter writer = PrometheusTextFormatWriter.create();
    try {
      writer.write(text, registry.scrape());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Reply.ok(writer.getContentType(), text.toByteArray());
  }
}
