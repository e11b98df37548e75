package org.likeness.benchmarks.launch;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * One client's connection, for paths under /api/v1. It speaks only as much HTTP as the server's
 * answers need, because it shares the cores with the server that it measures. It never retries. For
 * one thread at a time.
 */
public final class Connection implements AutoCloseable {
  /** What the server said. Immutable. */
  public record Answer(int status, String body) {
    /** Whether the request succeeded. */
    public boolean isDone() {
      return status / 100 == 2;
    }

    /** The body, if the request succeeded. */
    public String value() {
      if (!isDone()) {
        throw new IllegalStateException(toString());
      }
      return body;
    }
  }

  private static final String BOUNDARY = "likeness-load";

  private final Served server;
  private Socket socket = new Socket();
  private InputStream in = InputStream.nullInputStream();

  /** It connects at the first request. */
  public Connection(Served server) {
    this.server = server;
  }

  /** Sends a request without a body. */
  public Answer call(String method, String path) {
    return send(method, path, "", List.of());
  }

  /** Posts JSON. */
  public Answer post(String path, String json) {
    return send("POST", path, "Content-Type: application/json\r\n", List.of(bytes(json)));
  }

  /** Posts a photo as the form's part {@code file}. */
  public Answer post(String path, byte[] photo) {
    return post(path, Map.of("file", photo));
  }

  /** Posts photos, by the names of the form's parts. */
  public Answer post(String path, Map<String, byte[]> photos) {
    List<byte[]> body = new ArrayList<>();
    photos.forEach(
        (name, photo) -> {
          body.add(bytes("--" + BOUNDARY + "\r\nContent-Disposition: form-data; "));
          body.add(bytes("name=\"" + name + "\"; filename=\"a.jpg\"\r\n\r\n"));
          body.add(photo);
          body.add(bytes("\r\n"));
        });
    body.add(bytes("--" + BOUNDARY + "--\r\n"));
    return send(
        "POST", path, "Content-Type: multipart/form-data; boundary=" + BOUNDARY + "\r\n", body);
  }

  private Answer send(String method, String path, String headers, List<byte[]> body) {
    try {
      if (!socket.isConnected() || socket.isClosed()) {
        socket = new Socket(InetAddress.getLoopbackAddress(), server.port());
        socket.setTcpNoDelay(true);
        socket.setSoTimeout(30_000);
        in = new BufferedInputStream(socket.getInputStream());
      }
      int length = body.stream().mapToInt(part -> part.length).sum();
      OutputStream out = new BufferedOutputStream(socket.getOutputStream(), 1 << 16);
      out.write(bytes(method + " /api/v1" + path + " HTTP/1.1\r\nHost: localhost\r\n" + headers));
      out.write(bytes("x-api-key: " + server.key() + "\r\nContent-Length: " + length + "\r\n\r\n"));
      for (byte[] part : body) {
        out.write(part);
      }
      out.flush();
      return answer();
    } catch (IOException e) {
      throw new UncheckedIOException(method + " " + path, e);
    }
  }

  private Answer answer() throws IOException {
    int status = Integer.parseInt(line().substring(9, 12));
    int length = 0;
    boolean last = false;
    for (String header = line(); !header.isEmpty(); header = line()) {
      length =
          header.startsWith("Content-Length: ") ? Integer.parseInt(header.substring(16)) : length;
      last |= header.equals("Connection: close");
    }
    Answer answer = new Answer(status, new String(in.readNBytes(length), StandardCharsets.UTF_8));
    if (last) {
      close();
    }
    return answer;
  }

  private String line() throws IOException {
    StringBuilder line = new StringBuilder();
    for (int letter = in.read(); letter != '\n'; letter = in.read()) {
      if (letter < 0) {
        throw new IOException("The server closed the connection.");
      }
      line.append((char) letter);
    }
    return line.toString().strip();
  }

  private static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }

  @Override
  public void close() {
    try {
      socket.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
