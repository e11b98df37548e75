package org.likeness.spark;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.UnsupportedFileSystemException;
import org.apache.hadoop.security.AccessControlException;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;
import org.likeness.error.PhotoException;
import org.likeness.photo.EncodedPhoto;

/**
 * One row of a table of photos, with its file read. Immutable.
 *
 * @param file the file, or why there is none
 */
record PhotoSource(String photo, @Nullable String person, Supplier<EncodedPhoto> file, int bytes) {
  private static final Pattern URL = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]+:/");

  static boolean isUrl(String location) {
    return URL.matcher(location).lookingAt();
  }

  /** Reads a row's file. A fault that may pass, such as a lost connection, fails the task. */
  static PhotoSource read(Row row, Supplier<Configuration> hadoop) {
    String photo = row.isNullAt(0) ? "" : row.getString(0);
    try {
      EncodedPhoto file =
          row.isNullAt(2) ? open(photo, hadoop) : EncodedPhoto.of((byte[]) row.get(2));
      return new PhotoSource(photo, row.getString(1), () -> file, file.bytes().length);
    } catch (PhotoException e) {
      return new PhotoSource(
          photo,
          row.getString(1),
          () -> {
            throw e;
          },
          0);
    }
  }

  private static EncodedPhoto open(String photo, Supplier<Configuration> hadoop) {
    try {
      if (!isUrl(photo)) {
        return EncodedPhoto.read(Path.of(photo));
      }
      org.apache.hadoop.fs.Path path = new org.apache.hadoop.fs.Path(photo);
      try (InputStream stream = path.getFileSystem(hadoop.get()).open(path)) {
        return EncodedPhoto.of(stream.readNBytes(EncodedPhoto.MAX_BYTES + 1));
      }
    } catch (FileNotFoundException
        | AccessDeniedException
        | AccessControlException
        | UnsupportedFileSystemException
        | IllegalArgumentException e) {
      throw new PhotoException(
          PhotoException.Reason.UNREADABLE, "Cannot read " + photo + ": " + e.getMessage(), e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
