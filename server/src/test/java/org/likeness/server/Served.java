package org.likeness.server;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.likeness.FaceModel;
import org.likeness.gallery.Gallery;
import org.likeness.server.access.ApiKey;
import org.likeness.testing.Prerequisites;
import tools.jackson.databind.json.JsonMapper;

/** A server on a free loopback port over a new gallery, and a client for it. */
final class Served implements AutoCloseable {
  static final String KEY = "0e2cb33e-4f1a-4c0b-9d53-6a1f0c7be842";
  static final String SUBJECTS = "/api/v1/recognition/subjects";
  static final String FACES = "/api/v1/recognition/faces";
  static final String RECOGNIZE = "/api/v1/recognition/recognize";
  static final String DETECT = "/api/v1/detection/detect";
  static final String VERIFY = "/api/v1/verification/verify";
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  final Gallery gallery;
  final LikenessServer server;

  Served(Path folder) {
    this(folder, UnaryOperator.identity());
  }

  Served(Path folder, UnaryOperator<ServerBuilder> settings) {
    gallery = Gallery.open(folder.resolve("people.db"), FaceModel.embedded());
    server =
        settings
            .apply(LikenessServer.builder(gallery, ApiKey.of(KEY)).listen("127.0.0.1", 0))
            .start();
  }

  static byte[] sample(String name) {
    try {
      return Files.readAllBytes(Prerequisites.root().resolve("samples/" + name + ".jpg"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String encoded(String text) {
    return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
  }

  static byte[] multipart(Map<String, byte[]> parts) {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    parts.forEach(
        (name, bytes) -> {
          String head = "--cut\r\nContent-Disposition: form-data; name=\"" + name + "\"\r\n\r\n";
          body.writeBytes(head.getBytes(StandardCharsets.UTF_8));
          body.writeBytes(bytes);
          body.writeBytes("\r\n".getBytes(StandardCharsets.UTF_8));
        });
    body.writeBytes("--cut--\r\n".getBytes(StandardCharsets.UTF_8));
    return body.toByteArray();
  }

  Answer get(String path) {
    return send("GET", path, new byte[0], "x-api-key", KEY);
  }

  Answer delete(String path) {
    return send("DELETE", path, new byte[0], "x-api-key", KEY);
  }

  /** A string is sent as it is, and anything else as its JSON. */
  Answer json(String method, String path, Object body) {
    String text =
        body instanceof String given ? given : JsonMapper.shared().writeValueAsString(body);
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    return send(method, path, bytes, "x-api-key", KEY, "Content-Type", "application/json");
  }

  Answer post(String path, byte[] photo) {
    return post(path, Map.of("file", photo));
  }

  Answer post(String path, Map<String, byte[]> parts) {
    String type = "multipart/form-data; boundary=cut";
    return send("POST", path, multipart(parts), "x-api-key", KEY, "Content-Type", type);
  }

  /** Returns the new example's id. */
  String enroll(String subject, String sample) {
    return post(FACES + "?subject=" + encoded(subject), sample(sample))
        .expect(201)
        .path("image_id")
        .asString();
  }

  /** Every answer in these tests is also checked against the OpenAPI document. */
  Answer send(String method, String path, byte[] body, String... headers) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(server.address().resolve(path))
            .timeout(Duration.ofSeconds(60))
            .method(method, HttpRequest.BodyPublishers.ofByteArray(body));
    if (headers.length > 0) {
      request.headers(headers);
    }
    try {
      Answer answer =
          new Answer(HTTP.send(request.build(), HttpResponse.BodyHandlers.ofByteArray()));
      OpenApi.check(answer);
      return answer;
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  /** Sends a request line and headers as they are, for what Java's client would not send. */
  Socket open(String... lines) throws IOException {
    Socket socket = new Socket(server.address().getHost(), server.address().getPort());
    socket.setSoTimeout(20_000);
    String head = String.join("\r\n", lines) + "\r\n\r\n";
    socket.getOutputStream().write(head.getBytes(StandardCharsets.ISO_8859_1));
    return socket;
  }

  /** The whole answer to a request without a body, headers and all. */
  String raw(String line, String host) throws IOException {
    try (Socket socket =
        open(line + " HTTP/1.1", "Host: " + host, "x-api-key: " + KEY, "Connection: close")) {
      return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  @Override
  public void close() {
    server.close();
    gallery.close();
  }
}
