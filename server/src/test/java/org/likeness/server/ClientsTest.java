package org.likeness.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.testing.Prerequisites;

/** Runs the tests in src/test/js against a server: the official SDK, and the page in Chromium. */
class ClientsTest extends ServedCase {
  private static final Path SCRIPTS = Prerequisites.root().resolve("server/src/test/js");

  @TempDir Path folder;

  @Test
  void compreFacesOwnSdkWorksUnchanged() throws Exception {
    run("sdk.test.js", Map.of());
  }

  @Test
  void thePageWorksInChromium() throws Exception {
    Optional<Path> browser = onPath("chromium", "chromium-browser", "google-chrome");
    Prerequisites.require(browser.isPresent(), "Chromium on the PATH");
    Path screenshots = Prerequisites.root().resolve("server/target/screenshots");
    run(
        "page.test.js",
        Map.of(
            "CHROMIUM", browser.orElseThrow().toString(), "SCREENSHOTS", screenshots.toString()));
  }

  private void run(String script, Map<String, String> environment) throws Exception {
    Prerequisites.require(
        onPath("node").isPresent() && Files.isDirectory(SCRIPTS.resolve("node_modules")),
        "Node.js and: npm ci --prefix server/src/test/js");
    Path log = folder.resolve("log");
    ProcessBuilder node =
        new ProcessBuilder("node", "--test-reporter=tap", script)
            .directory(SCRIPTS.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    node.environment().putAll(environment);
    node.environment().put("LIKENESS_ADDRESS", api.server.pageAddress().toString());
    node.environment().keySet().removeIf(name -> name.toLowerCase(Locale.ROOT).endsWith("_proxy"));
    Process process = node.start();
    try {
      boolean passed = process.waitFor(5, TimeUnit.MINUTES) && process.exitValue() == 0;
      String report = Files.readString(log);
      assertThat(passed).as(report).isTrue();
      assertThat(report).containsPattern("# pass [1-9]");
    } finally {
      process.descendants().forEach(ProcessHandle::destroy);
      process.destroy();
    }
  }

  private static Optional<Path> onPath(String... names) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .flatMap(directory -> Stream.of(names).map(name -> Path.of(directory, name)))
        .filter(Files::isExecutable)
        .findFirst();
  }
}
