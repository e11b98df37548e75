package org.likeness.server.access;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.likeness.error.LikenessException;
import org.likeness.store.AtomicFile;

/** A secret in a file that only its owner can read. */
final class KeyFile {
  private KeyFile() {}

  static String readOrCreate(Path file, String fresh) {
    if (!Files.exists(file)) {
      create(file, fresh);
    }
    try {
      PosixFileAttributeView posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
      String secret =
          new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replace("\uFEFF", "");
      if (posix != null
          && !PosixFilePermissions.toString(posix.readAttributes().permissions())
              .endsWith("------")) {
        throw new LikenessException(
            "Other users can get at the key in "
                + file
                + ". Delete the file to get a new key, or keep this one with: chmod 600 "
                + file);
      }
      return secret;
    } catch (IOException e) {
      throw LikenessException.cannot("read", file, e);
    }
  }

  private static void create(Path file, String secret) {
    AtomicFile.checkWritable(file);
    try {
      // Java gives a temporary file to its owner alone, wherever permissions are POSIX.
      Path temporary = Files.createTempFile(file.toAbsolutePath().getParent(), ".likeness-", null);
      try {
        AclFileAttributeView acl =
            Files.getFileAttributeView(temporary, AclFileAttributeView.class);
        if (acl != null) {
          acl.setAcl(
              List.of(
                  AclEntry.newBuilder()
                      .setType(AclEntryType.ALLOW)
                      .setPrincipal(acl.getOwner())
                      .setPermissions(AclEntryPermission.values())
                      .build()));
        }
        Files.writeString(temporary, secret + "\n", StandardOpenOption.SYNC);
        Files.move(temporary, file);
      } catch (FileAlreadyExistsException _) {
        // Another server was first, and its key serves both.
      } finally {
        Files.deleteIfExists(temporary);
      }
    } catch (IOException e) {
      throw LikenessException.cannot("write", file, e);
    }
  }
}
