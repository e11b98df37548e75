package org.likeness.server.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.error.LikenessException;

class ApiKeyTest {
  @TempDir Path folder;

  @Test
  void aKeyIsMadeOnceAndNeverShown() throws IOException {
    ApiKey key = ApiKey.keptIn(folder.resolve("key"));
    assertThat(UUID.fromString(key.reveal()).version()).isEqualTo(4);
    assertThat(ApiKey.keptIn(folder.resolve("key")).matches(key.reveal())).isTrue();
    assertThat(ApiKey.keptIn(folder.resolve("other")).matches(key.reveal())).isFalse();
    assertThat(key.toString()).doesNotContain(key.reveal());

    Files.writeString(folder.resolve("key"), "\uFEFF typed-by-hand\r\n\r\n");
    assertThat(ApiKey.keptIn(folder.resolve("key")).reveal()).isEqualTo("typed-by-hand");
    Files.writeString(folder.resolve("key"), "\n");
    assertThatThrownBy(() -> ApiKey.keptIn(folder.resolve("key")))
        .isInstanceOf(LikenessException.class);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void onlyTheOwnerCanReadIt() throws IOException {
    Path file = folder.resolve("key");
    ApiKey.keptIn(file);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    assertThatThrownBy(() -> ApiKey.keptIn(file)).hasMessageContaining("chmod 600");
  }

  @Test
  void aFileThatHoldsNoKeyIsNamed() throws IOException {
    Path file = folder.resolve("spoilt.key");
    var _ = ApiKey.keptIn(file);
    for (byte[] content : List.of(new byte[0], "a-key".getBytes(StandardCharsets.UTF_16))) {
      Files.write(file, content);
      assertThatThrownBy(() -> ApiKey.keptIn(file)).hasMessageContainingAll("spoilt.key", "ASCII");
    }
  }
}
