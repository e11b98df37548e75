package org.likeness.gallery.postgres;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.likeness.gallery.error.GalleryException;
import org.likeness.gallery.search.Hit;
import org.likeness.gallery.store.Connections;
import org.likeness.gallery.store.Content;
import org.likeness.gallery.store.Header;
import org.likeness.gallery.store.ModelStamp;
import org.likeness.gallery.store.Sql;
import org.likeness.gallery.store.Store;
import org.likeness.template.Template;

/**
 * A gallery in a PostgreSQL database. Every server sees each change at once. Writers take turns by
 * locking the header's row. Thread-safe.
 */
public final class PostgresStore implements Store {
  /** With the one writer, twelve processes fit into a server's usual 100 connections. */
  private static final int READERS = 7;

  /** The fewest changes for which the graph is built afresh. */
  private static final int BULK = 5000;

  private final Database database;
  private final Connections connections;
  private final FullSearch everybody = new FullSearch(Runtime.getRuntime().maxMemory() / 4);
  private final Semaphore reading = new Semaphore(READERS, true);
  private final Semaphore writing = new Semaphore(1, true);

  /**
   * Connects to a gallery.
   *
   * @param model what to create a missing gallery for, or null to refuse one
   */
  public PostgresStore(String url, @Nullable ModelStamp model) {
    database = new Database(url, System.getenv());
    Setup setup = new Setup(database);
    try (Connections first = new Connections(database::connect, List.of(), database::explain)) {
      first.transaction("BEGIN", sql -> setup.prepare(sql, model));
    }
    List<String> settings =
        List.of(
            setup.searchPath(),
            "SET synchronous_commit = on",
            "SET lock_timeout = '60s'",
            // A process that freezes while it writes must not hold up the others for ever.
            "SET idle_in_transaction_session_timeout = '120s'",
            // A plan made while a table was small must not scan it once it is large.
            "SET enable_seqscan = off",
            "SET enable_hashjoin = off",
            "SET enable_mergejoin = off",
            "SET jit = off",
            // Without this, rows that are deleted but still in the graph crowd out live ones.
            "SET hnsw.iterative_scan = relaxed_order",
            "SET hnsw.ef_search = " + VectorIndex.BREADTH);
    connections = new Connections(database::connect, settings, database::explain);
    if (model != null) {
      // A load that was killed has left it down.
      mendGraph();
    }
  }

  @Override
  public String name() {
    return database.toString();
  }

  /** A placeholder: the name lacks the user and the options, among them any that insist on TLS. */
  @Override
  public String argument() {
    return "URL";
  }

  @Override
  public <T> T read(Function<Sql, T> work) {
    return transaction(reading, "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", work);
  }

  @Override
  public <T> T write(Function<Sql, T> work) {
    return transaction(
        writing,
        "BEGIN ISOLATION LEVEL READ COMMITTED",
        sql -> {
          sql.run("SELECT 1 FROM gallery FOR UPDATE");
          return work.apply(sql);
        });
  }

  /** Takes the graph down meanwhile: building it afresh is much faster than adding to it. */
  @Override
  public <T> T inBulk(long changes, Supplier<T> work) {
    if (changes >= BULK && changes >= read(Header::read).indexed() / 2) {
      change(VectorIndex::drop);
    }
    try {
      return work.get();
    } finally {
      mendGraph();
    }
  }

  private void mendGraph() {
    if (!read(VectorIndex::isBuilt)) {
      change(VectorIndex::build);
    }
  }

  @Override
  public void erase(Sql sql, Content table, long row) {
    sql.run("DELETE FROM " + table.table() + " WHERE id = ?", row);
  }

  /** Does nothing: when old rows and logs go is up to the server. */
  @Override
  public void purge() {}

  @Override
  public void index(Sql sql, Header header, SortedMap<Long, Optional<Template>> people) {
    VectorIndex.update(sql, people);
  }

  @Override
  public void resetIndex(Sql sql) {
    sql.run("DELETE FROM search");
  }

  @Override
  public List<List<Hit>> nearest(Sql sql, Header header, List<Template> probes, int count) {
    return everybody.nearest(sql, header, probes, count);
  }

  @Override
  public Optional<List<List<Hit>>> propose(
      Sql sql, Header header, List<Template> probes, int count) {
    return VectorIndex.serves(header, count)
        ? Optional.of(VectorIndex.propose(sql, header, probes, count))
        : Optional.empty();
  }

  @Override
  public void close() {
    connections.close();
  }

  private void change(Consumer<Sql> work) {
    write(
        sql -> {
          work.accept(sql);
          return true;
        });
  }

  private void await(Semaphore turn) {
    try {
      if (turn.tryAcquire(60, TimeUnit.SECONDS)) {
        return;
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
    throw new GalleryException(
        GalleryException.Reason.UNAVAILABLE, name() + " is too busy. Try again.");
  }

  private <T> T transaction(Semaphore turn, String begin, Function<Sql, T> work) {
    AtomicBoolean begun = new AtomicBoolean();
    Function<Sql, T> marked =
        sql -> {
          begun.set(true);
          return work.apply(sql);
        };
    await(turn);
    try {
      return connections.transaction(begin, marked);
    } catch (GalleryException e) {
      if (begun.get() || e.reason() != GalleryException.Reason.UNAVAILABLE) {
        throw e;
      }
      // The pool's connections may date from before a restart of the server.
      connections.dropIdle();
      return connections.transaction(begin, marked);
    } finally {
      turn.release();
    }
  }
}
