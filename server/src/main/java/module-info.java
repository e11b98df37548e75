/** CompreFace's HTTP API and a web page, over a gallery. */
module org.likeness.server {
  requires transitive org.likeness.gallery;
  requires io.javalin;
  requires io.prometheus.metrics.core;
  requires io.prometheus.metrics.model;
  requires io.prometheus.writer.text;
  requires tools.jackson.databind;
  requires tools.jackson.dataformat.yaml;

  exports org.likeness.server;
  exports org.likeness.server.access;
}
