package org.likeness.gallery.sqlite;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.likeness.gallery.error.GalleryException;
import org.likeness.gallery.search.ExactSearch;
import org.likeness.gallery.search.Hit;
import org.likeness.gallery.store.Content;
import org.likeness.gallery.store.Header;
import org.likeness.gallery.store.ModelStamp;
import org.likeness.gallery.store.Sql;
import org.likeness.gallery.store.Store;
import org.likeness.template.Template;

/** A gallery in one file, with a write-ahead log so that readers never wait. Thread-safe. */
public final class SqliteStore implements Store {
  private static final List<String> WRITER_SETTINGS =
      List.of(
          "PRAGMA synchronous = FULL",
          "PRAGMA secure_delete = ON",
          "PRAGMA cache_size = -65536",
          "PRAGMA journal_size_limit = 16777216");

  private final GalleryFile file;
  private final BlockIndex index = new BlockIndex();
  private final Deque<Connection> readers = new ConcurrentLinkedDeque<>();
  private final Deque<Connection> writer = new ConcurrentLinkedDeque<>();
  private final Lock writing = new ReentrantLock(true);
  private volatile boolean closed;

  /**
   * Opens a gallery.
   *
   * @param model what to create a missing gallery for, or null to refuse one
   */
  public SqliteStore(Path path, @Nullable ModelStamp model) {
    file = new GalleryFile(path);
    file.prepare(model);
  }

  @Override
  public String name() {
    return file.path().toString();
  }

  @Override
  public <T> T read(Function<Sql, T> work) {
    return using(readers, List.of(), sql -> transaction(sql, "BEGIN", work));
  }

  @Override
  public <T> T write(Function<Sql, T> work) {
    return alone(
        outer ->
            transaction(
                outer,
                "BEGIN IMMEDIATE",
                sql -> {
                  T result = work.apply(sql);
                  Erasure.reclaim(sql);
                  return result;
                }));
  }

  @Override
  public void erase(Sql sql, Content table, long row) {
    Erasure.erase(sql, table, row);
  }

  @Override
  public void purge() {
    long deadline = System.nanoTime() + GalleryFile.PATIENCE.toNanos();
    // A checkpoint waits for readers, but gives up at once if another process is running one.
    while (alone(sql -> sql.number("PRAGMA wal_checkpoint(TRUNCATE)")) != 0) {
      if (System.nanoTime() > deadline) {
        throw new GalleryException(
            GalleryException.Reason.UNAVAILABLE,
            "The change is made, but another program is reading "
                + name()
                + ". What was removed stays on the disk until that program closes it.");
      }
      LockSupport.parkNanos(1_000_000);
    }
  }

  @Override
  public void index(Sql sql, Header header, SortedMap<Long, Optional<Template>> people) {
    BlockIndex.update(sql, header, people);
  }

  @Override
  public void resetIndex(Sql sql, int dimensions) {
    sql.run("DELETE FROM block");
  }

  @Override
  public List<List<Hit>> nearest(Sql sql, Header header, List<Template> probes, int count) {
    return ExactSearch.nearest(index.blocks(sql, header.revision()), probes, count);
  }

  @Override
  public void close() {
    closed = true;
    for (Deque<Connection> idle : List.of(readers, writer)) {
      for (Connection connection; (connection = idle.poll()) != null; ) {
        discard(connection);
      }
    }
  }

  private <T> T alone(Function<Sql, T> work) {
    writing.lock();
    try {
      return using(writer, WRITER_SETTINGS, work);
    } finally {
      writing.unlock();
    }
  }

  private static <T> T transaction(Sql sql, String begin, Function<Sql, T> work) {
    sql.run(begin);
    T result = work.apply(sql);
    sql.run("COMMIT");
    return result;
  }

  /** Lends a connection. After a failure it is closed, which undoes its transaction. */
  private <T> T using(Deque<Connection> idle, List<String> settings, Function<Sql, T> work) {
    if (closed) {
      throw new GalleryException(
          GalleryException.Reason.UNAVAILABLE, "The gallery " + name() + " is closed.");
    }
    Connection connection = idle.poll();
    try {
      List<String> pending = connection == null ? settings : List.of();
      connection = connection == null ? file.connect() : connection;
      T result;
      try (Sql sql = new Sql(connection)) {
        pending.forEach(setting -> sql.run(setting));
        result = work.apply(sql);
      }
      idle.push(connection);
      connection = null;
      return result;
    } catch (SQLException e) {
      throw file.explain(e);
    } catch (Sql.Failure e) {
      throw file.explain(e.error());
    } finally {
      if (connection != null) {
        discard(connection);
      }
      if (closed) {
        close();
      }
    }
  }

  private void discard(Connection connection) {
    try {
      connection.close();
    } catch (SQLException e) {
      throw file.explain(e);
    }
  }
}
