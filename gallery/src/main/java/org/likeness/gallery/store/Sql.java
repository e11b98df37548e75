package org.likeness.gallery.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs the statements of one transaction. Values are always bound. Not thread-safe. */
public final class Sql implements AutoCloseable {
  /** Makes a value of the current row. */
  @FunctionalInterface
  public interface Column<T> {
    /** Reads the row, without moving on. */
    T read(ResultSet row) throws SQLException;
  }

  /** Carries the driver's failure out to the store, which puts it into words. */
  public static final class Failure extends RuntimeException {
    private final SQLException error;

    Failure(SQLException error) {
      super(error);
      this.error = error;
    }

    /** What the driver threw. */
    public SQLException error() {
      return error;
    }
  }

  /** The most values in one {@code IN} list, and the most statements that are put off. */
  private static final int KEYS = 256;

  private static final int PUT_OFF = 4096;

  private final Connection connection;
  private final Set<PreparedStatement> waiting = new LinkedHashSet<>();
  private final Map<String, PreparedStatement> prepared = new HashMap<>();
  private int putOff;

  /** Statements on a connection, which stays open. */
  public Sql(Connection connection) {
    this.connection = connection;
  }

  /** Runs a statement whose result is not needed. */
  public void run(String statement, @Nullable Object... values) {
    catchUp();
    try {
      PreparedStatement bound = bind(statement, values);
      if (bound.execute()) {
        bound.getResultSet().close();
      }
    } catch (SQLException e) {
      throw new Failure(e);
    }
  }

  /**
   * Puts a change off until the next other call, so that many share a trip to the database. Changes
   * with the same text keep their order; those with different texts must not depend on it.
   */
  public void later(String statement, @Nullable Object... values) {
    try {
      PreparedStatement bound = bind(statement, values);
      bound.addBatch();
      waiting.add(bound);
    } catch (SQLException e) {
      throw new Failure(e);
    }
    if (++putOff == PUT_OFF) {
      catchUp();
    }
  }

  private void catchUp() {
    try {
      for (PreparedStatement statement : waiting) {
        statement.executeBatch();
      }
    } catch (SQLException e) {
      throw new Failure(e);
    }
    waiting.clear();
    putOff = 0;
  }

  /** As {@link #run}, for a statement that may outlast the connection's timeout. */
  public void runPatiently(String statement) {
    try {
      int timeout = connection.getNetworkTimeout();
      connection.setNetworkTimeout(Runnable::run, 0);
      run(statement);
      connection.setNetworkTimeout(Runnable::run, timeout);
    } catch (SQLException e) {
      throw new Failure(e);
    }
  }

  /** Hands over each row of a query. */
  public <T> void forEach(
      String query, Column<T> column, Consumer<T> action, @Nullable Object... values) {
    catchUp();
    try (ResultSet rows = bind(query, values).executeQuery()) {
      while (rows.next()) {
        action.accept(column.read(rows));
      }
    } catch (SQLException e) {
      throw new Failure(e);
    }
  }

  /** Every row of a query. */
  public <T> List<T> list(String query, Column<T> column, @Nullable Object... values) {
    List<T> all = new ArrayList<>();
    forEach(query, column, all::add, values);
    return all;
  }

  /** Every row of a query whose {@code IN (?)} stands for any number of keys. */
  public <T> List<T> among(String query, Column<T> column, List<?> keys) {
    List<T> all = new ArrayList<>();
    for (int from = 0; from < keys.size(); from += KEYS) {
      Object[] some = keys.subList(from, Math.min(keys.size(), from + KEYS)).toArray();
      String marks = "?" + ",?".repeat(some.length - 1);
      forEach(query.replace("?", marks), column, all::add, some);
    }
    return all;
  }

  /** The first row of a query that has few. */
  public <T> Optional<T> first(String query, Column<T> column, @Nullable Object... values) {
    List<T> all = list(query, column, values);
    return all.isEmpty() ? Optional.empty() : Optional.of(all.getFirst());
  }

  /** The number that a query gives, or 0 if it has no row. */
  public long number(String query, @Nullable Object... values) {
    return first(query, row -> row.getLong(1), values).orElse(0L);
  }

  private PreparedStatement bind(String text, @Nullable Object[] values) throws SQLException {
    PreparedStatement statement = prepared.get(text);
    if (statement == null) {
      statement = connection.prepareStatement(text);
      prepared.put(text, statement);
    }
    for (int i = 0; i < values.length; i++) {
      statement.setObject(i + 1, values[i]);
    }
    return statement;
  }

  @Override
  public void close() throws SQLException {
    for (PreparedStatement statement : prepared.values()) {
      statement.close();
    }
  }
}
