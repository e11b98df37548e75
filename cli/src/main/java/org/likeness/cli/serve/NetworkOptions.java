package org.likeness.cli.serve;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.likeness.error.LikenessException;
import org.likeness.server.ServerBuilder;
import org.likeness.server.access.ServerCertificate;
import picocli.CommandLine.Option;

/** Where the server listens, and who may call it. */
final class NetworkOptions {
  @Option(
      names = "--port",
      order = 1,
      paramLabel = "N",
      description = "The port, or 0 for any free one. Default: 8000.")
  private int port = 8000;

  @Option(
      names = "--host",
      order = 2,
      paramLabel = "ADDRESS",
      description =
          "Where to listen; 0.0.0.0 is everywhere. Default: 127.0.0.1, this machine only.")
  private String host = "127.0.0.1";

  @Option(
      names = "--certificate",
      order = 3,
      paramLabel = "PEM",
      description = "Serve HTTPS, which a phone's camera needs.")
  private @Nullable Path certificate;

  @Option(
      names = "--private-key",
      order = 4,
      paramLabel = "PEM",
      description = "The certificate's key, unless it is in the same file.")
  private @Nullable Path privateKey;

  @Option(
      names = "--allow-host",
      order = 5,
      paramLabel = "NAME",
      split = ",",
      description = "A name that clients call the server by. IP addresses and localhost need none.")
  private List<String> hosts = new ArrayList<>();

  @Option(
      names = "--allow-origin",
      order = 6,
      paramLabel = "ORIGIN",
      split = ",",
      description = "Another site whose pages may call the API, as in https://app.example.org.")
  private List<String> origins = new ArrayList<>();

  ServerBuilder applyTo(ServerBuilder server) {
    hosts.forEach(server::allowHost);
    origins.forEach(server::allowOrigin);
    if (certificate != null) {
      server.https(
          ServerCertificate.read(certificate, Objects.requireNonNullElse(privateKey, certificate)));
    } else if (privateKey != null) {
      throw new LikenessException("--private-key needs --certificate.");
    }
    return server.listen(host, port);
  }
}
