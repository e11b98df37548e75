package org.likeness.gallery;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;

/** Passes connections on loopback to the tests' server, and can swallow all that is sent. */
final class Relay implements AutoCloseable {
  private final ServerSocket door = new ServerSocket(0, 0, InetAddress.ofLiteral("127.0.0.1"));
  private volatile boolean silent;

  Relay(URI server) throws IOException {
    Thread.ofPlatform().daemon().start(() -> accept(server));
  }

  String address() {
    return "127.0.0.1:" + door.getLocalPort();
  }

  void silence(boolean on) {
    silent = on;
  }

  private void accept(URI server) {
    try {
      while (true) {
        Socket near = door.accept();
        Socket far = new Socket(server.getHost(), server.getPort());
        Thread.ofPlatform().daemon().start(() -> pass(near, far));
        Thread.ofPlatform().daemon().start(() -> pass(far, near));
      }
    } catch (IOException _) {
      // The relay is closed.
    }
  }

  private void pass(Socket from, Socket to) {
    try (from;
        to) {
      to.setTcpNoDelay(true);
      InputStream in = from.getInputStream();
      byte[] bytes = new byte[8192];
      for (int count; (count = in.read(bytes)) >= 0; ) {
        to.getOutputStream().write(bytes, 0, silent ? 0 : count);
      }
    } catch (IOException _) {
      // One side has hung up, and now the other has too.
    }
  }

  @Override
  public void close() throws IOException {
    door.close();
  }
}
