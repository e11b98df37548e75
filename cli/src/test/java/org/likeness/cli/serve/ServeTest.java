package org.likeness.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.cli.Run;
import org.likeness.testing.Prerequisites;

@Timeout(120)
class ServeTest {
  @TempDir Path folder;

  @Test
  void itKeepsTheKeyOutOfALogAndFinishesAnEnrolmentAfterSigterm() throws Exception {
    byte[] photo = Files.readAllBytes(Prerequisites.root().resolve("samples/first-1.jpg"));
    String body = "{\"file\":\"" + Base64.getEncoder().encodeToString(photo) + "\"}";
    Process server = command("").start();
    try {
      URI address = URI.create(server.inputReader().readLine().replace("Open ", ""));
      String key = Files.readString(folder.resolve("likeness.db.key")).strip();
      assertThat(address.toString()).matches("http://127.0.0.1:\\d+/");
      try (Socket socket = new Socket(address.getHost(), address.getPort())) {
        PrintStream out = new PrintStream(socket.getOutputStream(), true, StandardCharsets.UTF_8);
        BufferedReader in =
            new BufferedReader(
                new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
        out.print("POST /api/v1/recognition/faces?subject=Ada HTTP/1.1\r\nHost: localhost\r\n");
        out.print("x-api-key: " + key + "\r\nExpect: 100-continue\r\n");
        out.print("Content-Length: " + body.length() + "\r\n\r\n");
        assertThat(in.readLine() + in.readLine()).isEqualTo("HTTP/1.1 100 Continue");
        server.toHandle().destroy();
        assertThat(server.waitFor(500, TimeUnit.MILLISECONDS)).isFalse();
        out.print(body);
        assertThat(in.readLine()).contains("201");
      }
      server.waitFor();
      assertThat(String.join("\n", server.errorReader().readAllLines()))
          .doesNotContain(key, "Ada", "Exception");
      assertThat(Run.likeness("gallery", "list", "--gallery", folder.resolve("likeness.db")).out())
          .contains("Ada");
    } finally {
      server.destroyForcibly();
    }
  }

  @Test
  void aTerminalIsShownTheAddressWithTheKey() throws Exception {
    Prerequisites.require(
        OS.LINUX.isCurrentOs() && Files.isExecutable(Path.of("/usr/bin/script")),
        "Linux's script command");
    ProcessBuilder command = command("");
    String line = "exec '" + String.join("' '", command.command()) + "'";
    Process terminal = command.command("/usr/bin/script", "-qc", line, "/dev/null").start();
    try {
      String open =
          terminal
              .inputReader()
              .lines()
              .filter(text -> text.startsWith("Open "))
              .findFirst()
              .orElseThrow();
      assertThat(open)
          .endsWith("/#key=" + Files.readString(folder.resolve("likeness.db.key")).strip());
    } finally {
      terminal.descendants().forEach(ProcessHandle::destroyForcibly);
      terminal.destroyForcibly().waitFor();
    }
  }

  @Test
  void aKeyFromTheEnvironmentIsNeitherPrintedNorStored() throws Exception {
    Process server = command("a-key-of-my-own-choice").start();
    try {
      assertThat(server.inputReader().readLine()).matches("Open http://127.0.0.1:\\d+/");
      // Warming up logs from another thread, so the note need not be the first line.
      assertThat(
              server
                  .errorReader()
                  .lines()
                  .filter(line -> line.matches("(?i).*(key|choice).*"))
                  .findFirst()
                  .orElseThrow())
          .contains("LIKENESS_API_KEY")
          .doesNotContain("choice");
      assertThat(folder.resolve("likeness.db.key")).doesNotExist();
    } finally {
      server.destroyForcibly().waitFor();
    }
  }

  @Test
  void aBadOptionIsExplained() {
    Run run = Run.likeness("serve", "--gallery", folder.resolve("a.db"), "--port", "70000");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("65535");
  }

  private ProcessBuilder command(String key) {
    ProcessBuilder command =
        Run.process("--enable-native-access=ALL-UNNAMED", "serve", "--port", "0")
            .directory(folder.toFile());
    command.environment().put("LIKENESS_API_KEY", key);
    return command;
  }
}
