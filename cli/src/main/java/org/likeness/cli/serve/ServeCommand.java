package org.likeness.cli.serve;

import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.likeness.cli.console.Console;
import org.likeness.cli.console.Fields;
import org.likeness.cli.console.FmrOption;
import org.likeness.cli.console.ModelOption;
import org.likeness.cli.console.SearchOptions;
import org.likeness.cli.console.Subcommand;
import org.likeness.cli.gallery.GalleryOption;
import org.likeness.gallery.Gallery;
import org.likeness.server.LikenessServer;
import org.likeness.server.access.ApiKey;
import org.likeness.template.Calibration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code likeness serve}. It runs until the process is told to stop. */
@Command(name = "serve", description = "Serves the web page, and CompreFace's HTTP API.")
public final class ServeCommand extends Subcommand {
  private static final String KEY_VARIABLE = "LIKENESS_API_KEY";

  @Mixin private NetworkOptions network;
  @Mixin private GalleryOption gallery;
  @Mixin private ModelOption model;
  @Mixin private FmrOption fmr;
  @Mixin private SearchOptions faces;

  @Option(
      names = "--key-file",
      order = 10,
      paramLabel = "FILE",
      description =
          "Where the API key is kept, unless "
              + KEY_VARIABLE
              + " is set. Default: the gallery's file name with .key added.")
  private @Nullable Path keyFile;

  @Override
  protected void run(Console console) {
    CompletableFuture<Void> stopping = new CompletableFuture<>();
    CompletableFuture<Void> stopped = new CompletableFuture<>();
    String given = Objects.requireNonNullElse(System.getenv(KEY_VARIABLE), "");
    try (Gallery people = gallery.open(model.load(), console);
        LikenessServer server =
            start(people, given.isEmpty() ? ApiKey.keptIn(keyFile()) : ApiKey.of(given))) {
      // Java exits when its hooks return, so this one waits for the requests and the gallery.
      Runtime.getRuntime()
          .addShutdownHook(
              new Thread(
                  () -> {
                    stopping.complete(null);
                    stopped.join();
                  }));
      announce(server, given.isEmpty(), console);
      stopping.join();
    } finally {
      stopped.complete(null);
    }
  }

  private LikenessServer start(Gallery people, ApiKey key) {
    return network
        .applyTo(LikenessServer.builder(people, key))
        .search(faces.search())
        .fmr(fmr.or(Calibration.DEFAULT_FMR), fmr.or(Gallery.DEFAULT_FMR))
        .start();
  }

  private Path keyFile() {
    String location = gallery.location();
    return keyFile != null
        ? keyFile
        : Path.of(location.contains("://") ? "likeness.key" : location + ".key");
  }

  /** Only a terminal is shown the key, since any other output may be kept as a log. */
  private void announce(LikenessServer server, boolean keyInFile, Console console) {
    boolean terminal = Stream.ofNullable(System.console()).anyMatch(java.io.Console::isTerminal);
    boolean withKey = keyInFile && terminal;
    String address = (withKey ? server.pageAddress() : server.address()).toString();
    console.print(Fields.of("address", address), "Open " + address);
    console.note(
        "The API key is in " + (keyInFile ? keyFile() : KEY_VARIABLE) + ". Stop with Ctrl+C.");
    if (server.isExposed()) {
      console.note(
          "Photos and the key cross the network unencrypted. Give --certificate for HTTPS.");
    }
  }
}
