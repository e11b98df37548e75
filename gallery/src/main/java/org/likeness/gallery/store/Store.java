package org.likeness.gallery.store;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.likeness.gallery.search.Hit;
import org.likeness.template.Template;

/**
 * What differs between databases: transactions, erasing, and the index of people's templates. The
 * tables in {@link Schema} and all that is done with them are the same. Thread-safe.
 */
public interface Store extends AutoCloseable {
  /** What messages call this gallery. It holds no password. */
  String name();

  /** What follows {@code --gallery} in a command that a message suggests. */
  default String argument() {
    return name();
  }

  /** Runs {@code work} on one consistent state, without waiting for writers. */
  <T> T read(Function<Sql, T> work);

  /** Runs {@code work} alone among all writers. It is durable on return, and undone on failure. */
  <T> T write(Function<Sql, T> work);

  /** Destroys a row of personal data. */
  void erase(Sql sql, Content table, long row);

  /** Drops the copies of erased rows that the journal still holds. Follows the transaction. */
  void purge();

  /** Sets the templates by which these people are found. An empty one takes its person out. */
  void index(Sql sql, Header header, SortedMap<Long, Optional<Template>> people);

  /** Empties the index. */
  void resetIndex(Sql sql);

  /** Runs transactions that change this many people, or the model, as one load. */
  default <T> T inBulk(long changes, Supplier<T> work) {
    return work.get();
  }

  /** The {@code count} best people for each probe, the best first. */
  List<List<Hit>> nearest(Sql sql, Header header, List<Template> probes, int count);

  /** As {@link #nearest} by an index that may miss people, or empty if there is none to ask. */
  default Optional<List<List<Hit>>> propose(
      Sql sql, Header header, List<Template> probes, int count) {
    return Optional.empty();
  }

  @Override
  void close();
}
