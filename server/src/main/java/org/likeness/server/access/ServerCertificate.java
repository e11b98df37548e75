package org.likeness.server.access;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.likeness.error.LikenessException;

/**
 * What HTTPS needs. Thread-safe.
 *
 * @param hostNames the names that the certificate was issued for
 */
public record ServerCertificate(SSLContext context, List<String> hostNames) {
  private static final int DNS_NAME = 2;

  /** Reads a PEM certificate, with any chain after it, and its PEM key. They may be one file. */
  public static ServerCertificate read(Path certificate, Path privateKey) {
    try {
      List<X509Certificate> chain = new ArrayList<>();
      for (byte[] der : blocks(certificate, "CERTIFICATE", "Give a PEM file.")) {
        chain.add(
            (X509Certificate)
                CertificateFactory.getInstance("X.509")
                    .generateCertificate(new ByteArrayInputStream(der)));
      }
      String advice = "Convert it with: openssl pkey -in " + privateKey + " -out key.pem";
      byte[] der = blocks(privateKey, "PRIVATE KEY", advice).getFirst();
      PrivateKey key =
          KeyFactory.getInstance(chain.getFirst().getPublicKey().getAlgorithm())
              .generatePrivate(new PKCS8EncodedKeySpec(der));
      requirePair(key, chain.getFirst());
      return new ServerCertificate(context(key, chain), hostNames(chain.getFirst()));
    } catch (GeneralSecurityException | IOException | IllegalArgumentException e) {
      throw new LikenessException(
          "Cannot use " + certificate + " with " + privateKey + ": " + e.getMessage(), e);
    }
  }

  private static List<byte[]> blocks(Path file, String label, String advice) {
    try {
      Matcher block =
          Pattern.compile("-----BEGIN " + label + "-----([^-]+)-----END")
              .matcher(Files.readString(file, StandardCharsets.ISO_8859_1));
      List<byte[]> found =
          block.results().map(match -> Base64.getMimeDecoder().decode(match.group(1))).toList();
      if (found.isEmpty()) {
        throw new LikenessException(file + " has no line \"BEGIN " + label + "\". " + advice);
      }
      return found;
    } catch (IOException e) {
      throw LikenessException.cannot("read", file, e);
    }
  }

  // Otherwise the server would start, and every handshake fail without a word.
  private static void requirePair(PrivateKey key, X509Certificate certificate)
      throws GeneralSecurityException {
    Signature signature =
        Signature.getInstance(
            switch (key.getAlgorithm()) {
              case "RSA" -> "SHA256withRSA";
              case "EC" -> "SHA256withECDSA";
              default -> key.getAlgorithm();
            });
    signature.initSign(key);
    byte[] signed = signature.sign();
    signature.initVerify(certificate.getPublicKey());
    if (!signature.verify(signed)) {
      throw new GeneralSecurityException("the key belongs to another certificate.");
    }
  }

  private static SSLContext context(PrivateKey key, List<X509Certificate> chain)
      throws GeneralSecurityException, IOException {
    char[] inMemoryOnly = {};
    KeyStore store = KeyStore.getInstance("PKCS12");
    store.load(null, null);
    store.setKeyEntry("server", key, inMemoryOnly, chain.toArray(X509Certificate[]::new));
    KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    keys.init(store, inMemoryOnly);
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(keys.getKeyManagers(), null, null);
    return context;
  }

  private static List<String> hostNames(X509Certificate certificate)
      throws GeneralSecurityException {
    Collection<List<?>> names = certificate.getSubjectAlternativeNames();
    return names == null
        ? List.of()
        : names.stream()
            .filter(name -> name.getFirst().equals(DNS_NAME))
            .map(name -> name.get(1).toString())
            .toList();
  }
}
