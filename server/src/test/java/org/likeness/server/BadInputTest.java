package org.likeness.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.likeness.server.Served.DETECT;
import static org.likeness.server.Served.FACES;
import static org.likeness.server.Served.KEY;
import static org.likeness.server.Served.RECOGNIZE;
import static org.likeness.server.Served.SUBJECTS;
import static org.likeness.server.Served.sample;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.draw.Pictures;
import org.likeness.server.request.Route;

class BadInputTest extends ServedCase {
  static byte[] blank(int width, int height) {
    return Pictures.png(new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "limit=-1",
        "limit=x",
        "limit=99999999999",
        "prediction_count=0",
        "det_prob_threshold=1.1",
        "det_prob_threshold=NaN",
        "status=maybe",
        "detect_faces=2"
      })
  void anInvalidValueIsNamed(String query) {
    assertThat(api.post(RECOGNIZE + "?" + query, sample("first-1")).fails(400, 26))
        .startsWith(query.substring(0, query.indexOf('=')));
  }

  @Test
  void filesThatAreNoUsablePhotoGetCompreFacesCodes() {
    api.post(DETECT, "<html>".getBytes(StandardCharsets.UTF_8)).fails(400, 21);
    api.post(DETECT, Arrays.copyOf(sample("first-1"), 3000)).fails(400, 28);
    api.post(DETECT, new byte[0]).fails(400, 28);
    assertThat(api.post(DETECT, blank(1, 1)).fails(400, 28))
        .isEqualTo("No face is found in the given image");
    api.post(DETECT, Map.of("photo", sample("first-1"))).fails(400, 34);
    api.json("POST", DETECT, "").fails(400, 34);
    api.json("POST", DETECT, Map.of("file", "")).fails(400, 5);
    api.json("POST", DETECT, "{\"file\":null}").fails(400, 5);
    api.json("POST", DETECT, Map.of("file", "not base64!")).fails(400, 21);
    api.json("POST", DETECT, Map.of("file", 7)).fails(400, 21);
  }

  @Test
  void otherMistakesGetTheirCodes() {
    api.json("POST", SUBJECTS, Map.of("subject", "")).fails(400, 5);
    api.json("POST", SUBJECTS, "{\"subject\":").fails(400, 0);
    api.json("POST", FACES + "/delete", List.of("1-2-3-4-5")).fails(400, 26);
    api.get(FACES + "/seven/img").fails(400, 26);
    api.get("/api/v1/nothing").fails(404, 0);
    api.get(RECOGNIZE).fails(404, 0);
    api.get("/api/v1/static/" + KEY + "/images/" + UUID.randomUUID()).fails(404, 0);
  }

  @Test
  void anAddressInPlaceOfAPhotoIsNotFetched() throws IOException {
    try (ServerSocket mock = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      String url = "http://localhost:" + mock.getLocalPort() + "/face.jpg";
      api.json("POST", DETECT, Map.of("file", url)).fails(400, 21);
      api.post(DETECT, url.getBytes(StandardCharsets.UTF_8)).fails(400, 21);
      mock.setSoTimeout(100);
      assertThatThrownBy(mock::accept).isInstanceOf(SocketTimeoutException.class);
    }
  }

  @Test
  void noBodyOnAnyRouteIsAFault() {
    String id = api.enroll("Ada", "first-1");
    List<String> bodies =
        List.of(
            "",
            "null",
            "7",
            "[]",
            "[null,{},[]]",
            "{}",
            "{} {}",
            "\0\0\0{",
            "[".repeat(5000),
            "1e99999999999",
            "{\"subject\":\"\\ud800\",\"name\":\"\\u0000\",\"to\":\" \",\"file\":\"AAAA\",\"a\":{}}",
            "{\"subject\":[],\"name\":1.5,\"file\":[],\"embeddings\":[1],\"source\":[[]],\"targets\":7}",
            "--cut\r\n\r\n\r\n--cut--",
            "--cut\r\nContent-Disposition: form-data; name=\"file\"\r\n\r\nbroken off");
    for (Route route : api.server.routes().stream().filter(Route::needsKey).toList()) {
      String path = route.path().replace("{image_id}", id).replace("{subject}", "Ada");
      for (String type :
          List.of(
              "application/json",
              "multipart/form-data",
              "multipart/form-data; boundary=cut",
              "text/plain; charset=none")) {
        for (String body : route.method().startsWith("P") ? bodies : List.<String>of()) {
          byte[] bytes = body.getBytes(StandardCharsets.UTF_8);
          Answer answer =
              api.send(
                  route.method(),
                  path + "?subject=x&name=x",
                  bytes,
                  "x-api-key",
                  KEY,
                  "Content-Type",
                  type);
          assertThat(answer.status()).as("%s %s %s", path, type, body).isLessThan(500);
          assertThat(answer.text()).doesNotContain("Exception", "java.");
        }
      }
    }
  }

  @Test
  void damagedPhotosAreNoFault() {
    Random random = new Random(6);
    byte[] whole = Served.multipart(Map.of("file", sample("first-1")));
    for (int i = 0; i < 150; i++) {
      byte[] damaged = whole.clone();
      for (int flips = 0; flips < 3; flips++) {
        damaged[random.nextInt(i % 2 == 0 ? 700 : damaged.length)] = (byte) random.nextInt();
      }
      Answer answer =
          api.send(
              "POST",
              RECOGNIZE,
              damaged,
              "x-api-key",
              KEY,
              "Content-Type",
              "multipart/form-data; boundary=cut");
      assertThat(answer.status()).isIn(200, 400, 413);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "GET /%zz",
        "GET /../x",
        "GET no-slash",
        "BREW /",
        "TRACE /",
        "BEFORE /",
        "GET / x"
      })
  void aMalformedRequestGetsJsonToo(String line) throws IOException {
    assertThat(api.raw(line, "localhost")).startsWith("HTTP/1.1 40").endsWith("\"code\":0}");
  }
}
