package org.likeness.gallery.sqlite;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.likeness.error.LikenessException;
import org.likeness.gallery.error.GalleryException;
import org.likeness.gallery.error.GalleryException.Reason;
import org.likeness.gallery.store.ModelStamp;
import org.likeness.gallery.store.Schema;
import org.likeness.gallery.store.Sql;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteOpenMode;

/**
 * Makes, recognises and connects to a gallery's file. Only SQLite ever opens an existing one:
 * closing any other descriptor of it would drop the locks of this whole process.
 */
record GalleryFile(Path path) {
  /** How long a writer waits for another process. */
  static final Duration PATIENCE = Duration.ofSeconds(60);

  /** "LKNS", in the header field that SQLite keeps for applications. */
  private static final int APPLICATION_ID = 0x4c4b4e53;

  /** Refuses anything but a gallery, unchanged. With a model, a missing gallery is created. */
  void prepare(@Nullable ModelStamp model) {
    try {
      // Two threads that create one file must not close it under each other's locks.
      synchronized (GalleryFile.class) {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
          throw noGallery();
        }
        if (Files.exists(path) && Files.size(path) > 0) {
          recognise();
        } else if (model == null) {
          throw Schema.missing(path.toString());
        } else {
          createEmpty();
        }
        try (Connection connection = connect();
            Sql sql = new Sql(connection)) {
          initialise(sql, model);
        }
      }
    } catch (IOException e) {
      throw LikenessException.cannot("create the gallery", path, e);
    } catch (SQLException e) {
      throw explain(e);
    } catch (Sql.Failure e) {
      throw explain(e.error());
    }
  }

  /** Reads the header as immutable, so that another program's database gets no lock or journal. */
  private void recognise() throws SQLException {
    try (Connection connection = connect("?immutable=1");
        Sql sql = new Sql(connection)) {
      // Without this, a file in the middle of a checkpoint counts as damaged.
      sql.run("PRAGMA writable_schema = ON");
      if (sql.number("PRAGMA application_id") != APPLICATION_ID) {
        throw noGallery();
      }
      Schema.requireReadable(path.toString(), sql.number("PRAGMA user_version"));
    }
  }

  private void createEmpty() throws IOException {
    Files.createDirectories(Objects.requireNonNull(path.toAbsolutePath().getParent()));
    if (!path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.newByteChannel(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE).close();
      return;
    }
    Set<PosixFilePermission> owner = PosixFilePermissions.fromString("rw-------");
    try {
      Files.createFile(path, PosixFilePermissions.asFileAttribute(owner));
    } catch (FileAlreadyExistsException _) {
      Files.setPosixFilePermissions(path, owner);
    }
  }

  // The tables come before the write-ahead log, so that the file is either empty or recognisable.
  private void initialise(Sql sql, @Nullable ModelStamp model) {
    if (sql.number("PRAGMA application_id") != APPLICATION_ID) {
      if (model == null) {
        throw Schema.missing(path.toString());
      }
      sql.run("BEGIN IMMEDIATE");
      if (sql.number("PRAGMA application_id") != APPLICATION_ID) {
        Schema.create(sql, "INTEGER", "BLOB", model);
        BlockIndex.create(sql);
        Erasure.create(sql);
        sql.run("PRAGMA application_id = " + APPLICATION_ID);
        sql.run("PRAGMA user_version = " + Schema.VERSION);
      }
      sql.run("COMMIT");
    }
    Schema.requireReadable(path.toString(), sql.number("PRAGMA user_version"));
    // An export has no log until it is enrolled into, so that it can be read where nothing is
    // written.
    if (model != null && Files.isWritable(path)) {
      startLog(sql);
    }
  }

  private static void startLog(Sql sql) {
    // SQLite does not wait for the lock that this takes.
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (true) {
      try {
        sql.run("PRAGMA journal_mode = WAL");
        return;
      } catch (Sql.Failure e) {
        if (code(e.error()) != SQLiteErrorCode.SQLITE_BUSY || System.nanoTime() > deadline) {
          throw e;
        }
        LockSupport.parkNanos(1_000_000);
      }
    }
  }

  /** The length of the write-ahead log. */
  long logBytes() {
    return path.resolveSibling(path.getFileName() + "-wal").toFile().length();
  }

  Connection connect() throws SQLException {
    return connect("");
  }

  private Connection connect(String parameters) throws SQLException {
    SQLiteConfig config = new SQLiteConfig();
    config.resetOpenMode(SQLiteOpenMode.CREATE);
    config.setBusyTimeout((int) PATIENCE.toMillis());
    config.setGetGeneratedKeys(false);
    // Sorted names must not spill into temporary files.
    config.setTempStore(SQLiteConfig.TempStore.MEMORY);
    return config.createConnection("jdbc:sqlite:" + path.toUri() + parameters);
  }

  GalleryException explain(SQLException error) {
    return switch (code(error)) {
      case SQLITE_NOTADB -> noGallery();
      case SQLITE_BUSY, SQLITE_LOCKED ->
          failure(Reason.UNAVAILABLE, "is kept busy by another program. Try again.", error);
      case SQLITE_FULL, SQLITE_IOERR ->
          failure(
              Reason.UNAVAILABLE,
              "cannot be written: the disk is full or failing. What was enrolled before is safe."
                  + " Free some space and try again.",
              error);
      case SQLITE_CANTOPEN, SQLITE_READONLY, SQLITE_PERM ->
          failure(
              Reason.UNUSABLE,
              "cannot be opened for writing. Check the permissions of the file and its folder.",
              error);
      case SQLITE_CORRUPT ->
          failure(Reason.UNUSABLE, "is damaged or cut short. Restore it from an export.", error);
      default -> failure(Reason.UNUSABLE, "cannot be used: " + error.getMessage(), error);
    };
  }

  private static SQLiteErrorCode code(SQLException error) {
    return SQLiteErrorCode.getErrorCode(error.getErrorCode() & 0xff);
  }

  private GalleryException failure(Reason reason, String problem, SQLException cause) {
    return new GalleryException(reason, "The gallery " + path + " " + problem, cause);
  }

  private GalleryException noGallery() {
    return new GalleryException(
        Reason.UNUSABLE, path + " is not a Likeness gallery. It was left as it is.");
  }
}
