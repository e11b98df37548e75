package org.likeness.gallery.sqlite;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.likeness.gallery.error.GalleryException;
import org.likeness.gallery.search.ExactSearch;
import org.likeness.gallery.search.Hit;
import org.likeness.gallery.store.Connections;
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

  private static final long LONG_LOG = 128 << 20;

  private final GalleryFile file;
  private final BlockIndex index = new BlockIndex();
  private final Connections readers;
  private final Connections writer;
  private final Lock writing = new ReentrantLock(true);

  /**
   * Opens a gallery.
   *
   * @param model what to create a missing gallery for, or null to refuse one
   */
  public SqliteStore(Path path, @Nullable ModelStamp model) {
    file = new GalleryFile(path);
    file.prepare(model);
    readers = new Connections(file::connect, List.of(), file::explain);
    writer = new Connections(file::connect, WRITER_SETTINGS, file::explain);
  }

  @Override
  public String name() {
    return file.path().toString();
  }

  @Override
  public <T> T read(Function<Sql, T> work) {
    return readers.transaction("BEGIN", work);
  }

  @Override
  public <T> T write(Function<Sql, T> work) {
    return alone(
        () -> {
          if (file.logBytes() > LONG_LOG) {
            writer.use(SqliteStore::shortenLog);
          }
          return writer.transaction(
              "BEGIN IMMEDIATE",
              sql -> {
                T result = work.apply(sql);
                Erasure.reclaim(sql);
                return result;
              });
        });
  }

  /** While readers overlap without a gap, the log starts afresh only if a writer waits for them. */
  private static long shortenLog(Sql sql) {
    sql.run("PRAGMA busy_timeout = 1000");
    sql.run("PRAGMA wal_checkpoint(TRUNCATE)");
    return sql.number("PRAGMA busy_timeout = " + GalleryFile.PATIENCE.toMillis());
  }

  /** Leaves everything in the one file, without a log. Nobody else may have the gallery open. */
  public void seal() {
    readers.dropIdle();
    writer.use(sql -> sql.list("PRAGMA journal_mode = DELETE", row -> row.getString(1)));
  }

  @Override
  public void erase(Sql sql, Content table, long row) {
    Erasure.erase(sql, table, row);
  }

  @Override
  public void purge() {
    long deadline = System.nanoTime() + GalleryFile.PATIENCE.toNanos();
    // A checkpoint waits for readers, but gives up at once if another process is running one.
    while (alone(() -> writer.use(sql -> sql.number("PRAGMA wal_checkpoint(TRUNCATE)"))) != 0) {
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
  public void resetIndex(Sql sql) {
    sql.run("DELETE FROM block");
  }

  @Override
  public List<List<Hit>> nearest(Sql sql, Header header, List<Template> probes, int count) {
    return ExactSearch.nearest(index.blocks(sql, header.revision()), probes, count);
  }

  @Override
  public void close() {
    readers.close();
    writer.close();
  }

  private <T> T alone(Supplier<T> work) {
    writing.lock();
    try {
      return work.get();
    } finally {
      writing.unlock();
    }
  }
}
