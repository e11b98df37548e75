package org.likeness.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.likeness.server.Served.DETECT;
import static org.likeness.server.Served.KEY;
import static org.likeness.server.Served.sample;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LimitsTest {
  private static final int MEGABYTE = 1 << 20;
  private static final byte[] SMALL = Served.multipart(Map.of("file", sample("first-1")));

  @TempDir Path folder;

  @Test
  void aBodyOverTheLimitIsRefusedBeforeItArrives() throws IOException {
    try (Served api = new Served(folder);
        Socket silent = upload(api, "Content-Length: " + (25 * MEGABYTE + 1));
        Socket chunked = upload(api, "Transfer-Encoding: chunked")) {
      assertThat(statusLine(silent)).contains("413");
      write(chunked, Integer.toHexString(26 * MEGABYTE) + "\r\n");
      chunked.getOutputStream().write(new byte[26 * MEGABYTE]);
      assertThat(statusLine(chunked)).contains("413");
      assertThat(api.post(DETECT, new byte[30 * MEGABYTE]).fails(413, 0)).contains("25 MB");
      api.post(DETECT, Arrays.copyOf(sample("first-1"), 24 * MEGABYTE)).ok();
      chunked.shutdownOutput();
      silent.shutdownOutput();
    }
  }

  @Test
  void aPhotoIsRefusedByItsHeader() {
    try (Served api = new Served(folder, server -> server.capacity(2, 64 * MEGABYTE))) {
      assertThat(api.post(DETECT, headerOnly(20_000)).fails(413, 0)).contains("megapixels");
      assertThat(api.post(DETECT, headerOnly(10_000)).fails(413, 0)).contains("memory");
    }
  }

  @Test
  void stalledClientsHoldUpNobody() throws IOException {
    List<Socket> stalled = new ArrayList<>();
    try (Served api = new Served(folder, server -> server.capacity(1, 256 * MEGABYTE))) {
      for (int i = 0; i < 300; i++) {
        stalled.add(upload(api, "Content-Length: " + 20 * MEGABYTE));
        write(stalled.getLast(), "--cut");
      }
      await(() -> transfers(api) >= 300 * 16_384);
      api.post(DETECT, sample("first-1")).ok();
      for (Socket socket : stalled) {
        socket.close();
      }
      await(() -> transfers(api) == 0);
    }
  }

  @Test
  void whenMemoryIsTakenLargePhotosAreAskedToRetryAndSmallOnesPass() throws IOException {
    byte[] large = Arrays.copyOf(sample("first-1"), 8 * MEGABYTE);
    try (Served api = new Served(folder, server -> server.capacity(2, 64 * MEGABYTE))) {
      try (Socket hog = upload(api, "Content-Length: " + 14 * MEGABYTE)) {
        hog.getOutputStream().write(new byte[14 * MEGABYTE - 1]);
        await(() -> transfers(api) == 14 * MEGABYTE);
        Answer refused = api.post(DETECT, large);
        refused.fails(503, 0);
        assertThat(refused.header("Retry-After")).isEqualTo("1");
        api.post(DETECT, sample("first-1")).ok();
      }
      await(() -> transfers(api) == 0);
      api.post(DETECT, large).ok();
    }
  }

  @Test
  void closingFinishesTheRequestsInFlight() throws Exception {
    try (Served api = new Served(folder);
        Socket slow = upload(api, "Content-Length: " + SMALL.length)) {
      slow.getOutputStream().write(SMALL, 0, 100);
      await(() -> transfers(api) > 0);
      CompletableFuture<Void> closing =
          CompletableFuture.runAsync(api.server::close, Thread::startVirtualThread);
      await(() -> api.get("/health").status() == 503);
      // Jetty by itself gives up on a connection after one quiet second of a shutdown.
      Thread.sleep(1500);
      slow.getOutputStream().write(SMALL, 100, SMALL.length - 100);
      assertThat(statusLine(slow)).contains("200");
      closing.join();
    }
  }

  private static byte[] headerOnly(int side) {
    return ("P5 " + side + " " + side + " 255\n").getBytes(StandardCharsets.US_ASCII);
  }

  private static Socket upload(Served api, String length) throws IOException {
    return api.open(
        "POST " + DETECT + " HTTP/1.1",
        "Host: localhost",
        "x-api-key: " + KEY,
        "Content-Type: multipart/form-data; boundary=cut",
        length);
  }

  private static void write(Socket socket, String text) throws IOException {
    socket.getOutputStream().write(text.getBytes(StandardCharsets.US_ASCII));
  }

  private static String statusLine(Socket socket) throws IOException {
    return new BufferedReader(
            new InputStreamReader(socket.getInputStream(), StandardCharsets.US_ASCII))
        .readLine();
  }

  private static double transfers(Served api) {
    return Double.parseDouble(
        api.get("/metrics").text().replaceFirst("(?s).*\"transfers\"} (\\S+).*", "$1"));
  }

  private static void await(BooleanSupplier condition) {
    long start = System.nanoTime();
    while (!condition.getAsBoolean()) {
      assertThat(Duration.ofNanos(System.nanoTime() - start)).isLessThan(Duration.ofSeconds(20));
      LockSupport.parkNanos(5_000_000);
    }
  }
}
