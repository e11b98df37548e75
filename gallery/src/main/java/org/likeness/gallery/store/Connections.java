package org.likeness.gallery.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Function;
import org.likeness.gallery.error.GalleryException;

/** Lends connections, and keeps those that come back for the next caller. Thread-safe. */
public final class Connections implements AutoCloseable {
  /** Makes a new connection. */
  @FunctionalInterface
  public interface Source {
    /** Connects, in auto-commit mode. */
    Connection connect() throws SQLException;
  }

  private final Source source;
  private final List<String> settings;
  private final Function<SQLException, GalleryException> explain;
  private final Deque<Connection> idle = new ConcurrentLinkedDeque<>();
  private volatile boolean closed;

  /**
   * A pool without connections so far.
   *
   * @param settings statements to run once on each connection
   * @param explain puts the driver's failure into words
   */
  public Connections(
      Source source, List<String> settings, Function<SQLException, GalleryException> explain) {
    this.source = source;
    this.settings = settings;
    this.explain = explain;
  }

  /** Runs {@code work} between {@code begin} and a commit. */
  public <T> T transaction(String begin, Function<Sql, T> work) {
    return use(
        sql -> {
          sql.run(begin);
          T result = work.apply(sql);
          sql.run("COMMIT");
          return result;
        });
  }

  /** Lends a connection. After a failure it is closed, which undoes its transaction. */
  public <T> T use(Function<Sql, T> work) {
    if (closed) {
      throw new GalleryException(GalleryException.Reason.UNAVAILABLE, "The gallery is closed.");
    }
    Connection connection = idle.poll();
    try {
      List<String> pending = connection == null ? settings : List.of();
      connection = connection == null ? source.connect() : connection;
      T result;
      try (Sql sql = new Sql(connection)) {
        pending.forEach(setting -> sql.run(setting));
        result = work.apply(sql);
      }
      idle.push(connection);
      connection = null;
      return result;
    } catch (SQLException e) {
      throw explain.apply(e);
    } catch (Sql.Failure e) {
      throw explain.apply(e.error());
    } finally {
      if (connection != null) {
        discard(connection);
      }
      if (closed) {
        dropIdle();
      }
    }
  }

  /** Closes the connections that nobody is using. */
  public void dropIdle() {
    for (Connection connection; (connection = idle.poll()) != null; ) {
      discard(connection);
    }
  }

  @Override
  public void close() {
    closed = true;
    dropIdle();
  }

  private void discard(Connection connection) {
    try {
      connection.close();
    } catch (SQLException e) {
      throw explain.apply(e);
    }
  }
}
