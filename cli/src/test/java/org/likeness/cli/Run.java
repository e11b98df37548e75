package org.likeness.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What one call of the command, in this process, printed and returned. */
public record Run(int status, String out, String err) {
  /** Calls the command. Each argument is passed as its text. */
  public static Run likeness(Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    List<String> words = Stream.of(args).map(String::valueOf).toList();
    int status = Main.run(words, new PrintWriter(out), new PrintWriter(err));
    return new Run(status, out.toString(), err.toString());
  }

  /** Calls the command in a new process, with one option for Java. It must print little. */
  public static Run inJava(String option, Object... args) throws IOException, InterruptedException {
    Process process = process(option, args).start();
    String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
    return new Run(process.waitFor(), out, err);
  }

  /** A new process of the command, yet to start, with one option for Java. */
  public static ProcessBuilder process(String option, Object... args) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Stream<String> start =
        Stream.of(java, option, "-cp", System.getProperty("java.class.path"), Main.class.getName());
    return new ProcessBuilder(Stream.concat(start, Stream.of(args).map(String::valueOf)).toList());
  }

  /** Standard output as JSON Lines. */
  public List<JsonNode> json() {
    return out.lines().map(JsonMapper.shared()::readTree).toList();
  }
}
