package org.likeness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.SourceCodeAnalysis.CompletionInfo;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.likeness.photo.PhotoFiles;
import org.likeness.testing.Prerequisites;

/**
 * Compiles and runs each page's Java examples, in order and with shared variables. A line that
 * prints and ends in a one-word comment must print that word. An example that needs a server or a
 * cluster stands under {@code <!-- not run: why -->}.
 */
class DocsExamplesTest {
  private static final Pattern EXAMPLE =
      Pattern.compile(
          "^(<!-- not run.*?-->\\s*)?^```java\n(.*?)^```", Pattern.DOTALL | Pattern.MULTILINE);

  @TempDir Path dir;

  static List<String> pages() throws IOException {
    Path root = Prerequisites.root();
    try (Stream<Path> docs = Files.list(root.resolve("docs"))) {
      return Stream.concat(Stream.of(root.resolve("README.md")), docs.sorted())
          .filter(page -> page.toString().endsWith(".md") && Files.exists(page))
          .map(page -> root.relativize(page).toString())
          .filter(page -> !examples(page).isEmpty())
          .toList();
    }
  }

  private static String examples(String page) {
    try {
      Matcher blocks = EXAMPLE.matcher(Files.readString(Prerequisites.root().resolve(page)));
      return blocks
          .results()
          .filter(block -> block.group(1) == null)
          .map(block -> block.group(2))
          .collect(Collectors.joining());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void examplesRun(String page) throws IOException {
    String code = examples(page);
    provideFiles(code);
    String checked =
        code.replace("Path.of(\"", "Path.of(\"" + dir.toString().replace('\\', '/') + "/")
            .replaceAll("(?m)System\\.out\\.println\\((.*)\\); // (\\w+)$", "expect($1, \"$2\");");
    try (JShell shell = JShell.builder().executionEngine("local").build()) {
      run(
          shell,
          "import module java.base; import java.awt.image.BufferedImage;" + imports(page, code));
      run(
          shell,
          "void expect(Object a, String b) { if (!b.equals(\"\" + a)) throw new Error(\"\" + a); }");
      run(shell, checked);
    }
  }

  private static void run(JShell shell, String code) {
    for (String rest = code; !rest.isBlank(); ) {
      CompletionInfo next = shell.sourceCodeAnalysis().analyzeCompletion(rest);
      assertThat(next.source()).as("a whole statement in: %s", rest).isNotNull();
      for (SnippetEvent event : shell.eval(next.source())) {
        List<String> messages =
            shell.diagnostics(event.snippet()).map(each -> each.getMessage(Locale.ROOT)).toList();
        assertThat(event.status())
            .as("%s: %s", next.source(), messages)
            .isIn(Snippet.Status.VALID, Snippet.Status.OVERWRITTEN);
        assertThat(event.exception()).as(next.source()).isNull();
      }
      rest = next.remaining();
    }
  }

  /**
   * The libraries' public types that the code names. The module that a page is about comes first.
   */
  private static String imports(String page, String code) throws IOException {
    Set<String> words = new HashSet<>(List.of(code.split("\\W+", -1)));
    Map<String, String> found = new TreeMap<>();
    List<String> modules =
        Stream.of("gallery", "core", "training", "onnx", "evaluation", "server")
            .sorted(Comparator.comparing(module -> !page.contains(module)))
            .toList();
    for (String module : modules) {
      Path sources = Prerequisites.root().resolve(module + "/src/main/java");
      try (Stream<Path> files = Files.isDirectory(sources) ? Files.walk(sources) : Stream.empty()) {
        for (Path file : files.sorted(Comparator.comparingInt(Path::getNameCount)).toList()) {
          String name = file.getFileName().toString().replace(".java", "");
          if (words.contains(name)
              && Files.isRegularFile(file)
              && Files.readString(file).contains("\npublic ")) {
            String folder = sources.relativize(file.getParent()).toString();
            found.putIfAbsent(name, "import " + folder.replaceAll("\\W", ".") + "." + name + ";");
          }
        }
      }
    }
    return String.join("", found.values());
  }

  private void provideFiles(String code) throws IOException {
    Path samples = Prerequisites.root().resolve("samples");
    Files.createDirectory(dir.resolve("samples"));
    for (Path sample : PhotoFiles.find(samples).photos()) {
      Files.copy(sample, dir.resolve("samples").resolve(sample.getFileName()));
    }
    Map<String, String> copies =
        Map.of(
            "ada.jpg", "first-1.jpg",
            "door.jpg", "first-2.jpg",
            "login.jpg", "first-3.jpg",
            "grace.jpg", "second-1.jpg",
            "team.jpg", "group.jpg",
            "staff/Ada/1.jpg", "first-1.jpg",
            "staff/Grace/1.jpg", "second-1.jpg");
    for (Map.Entry<String, String> copy : copies.entrySet()) {
      Files.createDirectories(dir.resolve(copy.getKey()).getParent());
      Files.copy(samples.resolve(copy.getValue()), dir.resolve(copy.getKey()));
    }
    MadeUpPeople.write(dir.resolve("people"), 1, 8, 3);
    for (String shared : List.of("data/orl", "models")) {
      String name = Path.of(shared).getFileName().toString();
      if (code.contains("Path.of(\"" + name)) {
        Files.createSymbolicLink(dir.resolve(name), Prerequisites.shared(shared));
      }
    }
  }
}
