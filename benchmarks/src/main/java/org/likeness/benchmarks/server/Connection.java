package org.likeness.benchmarks.server;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;

/**
 * One client's connection. It speaks only as much HTTP as the server's answers need, because it
 * shares the cores with the server that it measures. It never retries. For one thread.
 */
final class Connection implements AutoCloseable {
  record Answer(int status, String body) {}

  private static final String PART =
      "--likeness-load\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a.jpg\"\r\n\r\n";
  private static final String END = "\r\n--likeness-load--\r\n";

  private final Served server;
  private Socket socket = new Socket();
  private InputStream in = InputStream.nullInputStream();

  Connection(Served server) {
    this.server = server;
  }

  /** Calls a path under /api/v1/recognition, with a photo unless that is empty. */
  Answer call(String method, String path, byte[] photo) throws IOException {
    if (!socket.isConnected() || socket.isClosed()) {
      socket = new Socket(InetAddress.getLoopbackAddress(), server.port());
      socket.setTcpNoDelay(true);
      socket.setSoTimeout(30_000);
      in = new BufferedInputStream(socket.getInputStream());
    }
    String head =
        "%s /api/v1/recognition%s HTTP/1.1\r\nHost: localhost\r\nx-api-key: %s\r\n"
            .formatted(method, path, server.key());
    OutputStream out = new BufferedOutputStream(socket.getOutputStream(), 1 << 16);
    if (photo.length == 0) {
      out.write(bytes(head + "\r\n"));
    } else {
      out.write(bytes(head + "Content-Type: multipart/form-data; boundary=likeness-load\r\n"));
      out.write(bytes("Content-Length: " + (PART.length() + photo.length + END.length())));
      out.write(bytes("\r\n\r\n" + PART));
      out.write(photo);
      out.write(bytes(END));
    }
    out.flush();
    return answer();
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
  public void close() throws IOException {
    socket.close();
  }
}
