package org.likeness.gallery;

import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.likeness.gallery.error.GalleryException;
import org.likeness.gallery.postgres.PostgresStore;
import org.likeness.gallery.sqlite.SqliteStore;
import org.likeness.gallery.store.ModelStamp;
import org.likeness.gallery.store.Store;

/** Picks the store for a gallery's location. */
final class Stores {
  private Stores() {}

  /** Opens a gallery. With a model, a missing one is created for it. */
  static Store open(String location, @Nullable ModelStamp model) {
    return location.matches("(?s)[\\w:+]{2,}://.*")
        ? new PostgresStore(location, model)
        : new SqliteStore(file(Path.of(location)), model);
  }

  /** Refuses a file's name that was meant as a URL, without repeating it. */
  static Path file(Path path) {
    if (path.toString().matches("(?is)(jdbc:)?postgres(ql)?:.*")) {
      throw new GalleryException(
          GalleryException.Reason.UNUSABLE,
          "A database's URL starts with postgresql:// and cannot stand for a file. To fill one, use"
              + " `likeness gallery import FILE --gallery URL`.");
    }
    return path;
  }

  /** Hands an open store to {@code user}, and closes it if that fails. */
  static <T> T handOver(Store store, Function<Store, T> user) {
    try {
      return user.apply(store);
    } catch (RuntimeException | Error e) {
      store.close();
      throw e;
    }
  }
}
