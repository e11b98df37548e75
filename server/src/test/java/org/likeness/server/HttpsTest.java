package org.likeness.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.List;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.server.access.ServerCertificate;

class HttpsTest {
  private static final char[] PASSWORD = "for-a-test".toCharArray();

  @TempDir static Path folder;
  private static KeyStore store;

  @BeforeAll
  static void makeCertificates() throws Exception {
    Path file = folder.resolve("keys.p12");
    for (String alias : List.of("own", "other")) {
      String keytool = Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
      Process made =
          new ProcessBuilder(
                  keytool,
                  "-genkeypair",
                  "-keyalg",
                  "EC",
                  "-alias",
                  alias,
                  "-dname",
                  "CN=test",
                  "-ext",
                  "san=ip:127.0.0.1,dns:faces.example",
                  "-keystore",
                  file.toString(),
                  "-storepass",
                  new String(PASSWORD))
              .start();
      assertThat(made.waitFor()).isZero();
    }
    store = KeyStore.getInstance(file.toFile(), PASSWORD);
  }

  @Test
  void aPemFileTurnsOnHttps() throws Exception {
    Path both =
        Files.writeString(
            folder.resolve("both.pem"), "\uFEFFMy server\r\n" + key("own") + certificate());
    ServerCertificate certificate = ServerCertificate.read(both, both);
    assertThat(certificate.hostNames()).containsExactly("faces.example");

    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(store);
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(null, trust.getTrustManagers(), null);
    try (Served api = new Served(folder, server -> server.https(certificate));
        HttpClient client = HttpClient.newBuilder().sslContext(tls).build()) {
      URI health = api.server.address().resolve("/health");
      assertThat(health).hasScheme("https");
      assertThat(
              client
                  .send(
                      HttpRequest.newBuilder(health).build(), HttpResponse.BodyHandlers.ofString())
                  .body())
          .contains("ok");
    }
  }

  @Test
  void aWrongKeyIsExplained() throws Exception {
    Path certificate = Files.writeString(folder.resolve("certificate.pem"), certificate());
    Path other = Files.writeString(folder.resolve("other.pem"), key("other"));
    Path older = Files.writeString(folder.resolve("older.pem"), pem("EC PRIVATE KEY", new byte[9]));
    assertThatThrownBy(() -> ServerCertificate.read(certificate, other))
        .hasMessageContaining("another certificate");
    assertThatThrownBy(() -> ServerCertificate.read(certificate, older))
        .hasMessageContaining("openssl pkey");
  }

  private static String certificate() throws Exception {
    return pem("CERTIFICATE", store.getCertificate("own").getEncoded());
  }

  private static String key(String alias) throws Exception {
    return pem("PRIVATE KEY", store.getKey(alias, PASSWORD).getEncoded());
  }

  private static String pem(String label, byte[] der) {
    return "-----BEGIN %s-----\r\n%s\r\n-----END %s-----\r\n"
        .formatted(label, Base64.getMimeEncoder().encodeToString(der), label);
  }
}
