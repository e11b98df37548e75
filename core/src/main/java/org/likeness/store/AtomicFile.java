package org.likeness.store;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import org.likeness.error.LikenessException;

/** Writes a file whole or not at all: a failure leaves an existing file as it was. */
public final class AtomicFile {
  /** Produces a file's content. */
  @FunctionalInterface
  public interface Content {
    /** Writes the content from the channel's start, and leaves the channel open. */
    void writeTo(FileChannel channel) throws IOException;
  }

  private AtomicFile() {}

  /** Fails now if {@code file} could not be written later, so that long work is not wasted. */
  public static void checkWritable(Path file) {
    Path folder = file.toAbsolutePath().getParent();
    if (folder == null || (Files.exists(file) && !Files.isRegularFile(file))) {
      throw new LikenessException("Cannot write " + file + ": it is no plain file. Name a file.");
    }
    if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw new LikenessException(
          "Cannot write " + file + ": the folder " + folder + " is missing or not writable.");
    }
  }

  /** Creates a folder to write into, if it is missing, and fails now if that will not work. */
  public static Path createFolder(Path folder) {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new LikenessException("Cannot write into " + folder + ": it is a file. Name a folder.");
    }
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw LikenessException.cannot("create", folder, e);
    }
    if (!Files.isWritable(folder)) {
      throw new LikenessException("Cannot write into " + folder + ": it is not writable.");
    }
    return folder;
  }

  /** Deletes what killed writers left in a folder. Nobody may be writing into it. */
  public static void removeLeftovers(Path folder) {
    try (DirectoryStream<Path> leftovers = Files.newDirectoryStream(folder, ".likeness-*.tmp")) {
      for (Path leftover : leftovers) {
        Files.deleteIfExists(leftover);
      }
    } catch (IOException e) {
      throw LikenessException.cannot("write", folder, e);
    }
  }

  /** Writes these bytes. */
  public static void write(Path file, byte[] bytes) {
    write(file, channel -> Channels.newOutputStream(channel).write(bytes));
  }

  /** Writes a temporary file beside {@code file}, flushes it to the disk, and renames it. */
  public static void write(Path file, Content content) {
    checkWritable(file);
    try {
      Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
      Path temporary = target.resolveSibling(".likeness-" + UUID.randomUUID() + ".tmp");
      try {
        try (FileChannel channel =
            FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
          if (Files.exists(target)
              && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
          }
          content.writeTo(channel);
          channel.force(true);
        }
        Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(temporary);
      }
    } catch (IOException e) {
      throw LikenessException.cannot("write", file, e);
    }
  }
}
