package org.likeness.gallery.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

  private final Connection connection;
  private final Map<String, PreparedStatement> prepared = new HashMap<>();

  /** Statements on a connection, which stays open. */
  public Sql(Connection connection) {
    this.connection = connection;
  }

  /** Runs a statement whose result is not needed. */
  public void run(String statement, @Nullable Object... values) {
    try {
      PreparedStatement bound = bind(statement, values);
      if (bound.execute()) {
        bound.getResultSet().close();
      }
    } catch (SQLException e) {
      throw new Failure(e);
    }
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
