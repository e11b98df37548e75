package org.likeness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.model.EmbeddedModel;

class ModelFileTest {
  @TempDir Path folder;

  @Test
  void aStreamedModelIsWrittenBackToTheSameBytes() throws IOException {
    Path copy = folder.resolve("copy.model");
    FaceModel.embedded().write(copy);
    assertThat(Arrays.mismatch(Files.readAllBytes(copy), bytes())).isEqualTo(-1);
    assertThat(FaceModel.read(copy).id()).isEqualTo(FaceModel.embedded().id());
  }

  @Test
  void damageIsFoundInAStreamAsInAFile() throws IOException {
    byte[] whole = bytes();
    byte[] flipped = whole.clone();
    flipped[whole.length / 2] ^= 1;
    for (byte[] damaged :
        List.of(flipped, Arrays.copyOf(whole, whole.length - 1), Arrays.copyOf(whole, 100_000))) {
      assertThatThrownBy(() -> ModelFile.parse(new ByteArrayInputStream(damaged), "it"))
          .hasMessageContaining("damaged or cut short");
      assertThatThrownBy(() -> FaceModel.read(damaged, "it"))
          .hasMessageContaining("damaged or cut short");
    }
  }

  private static byte[] bytes() throws IOException {
    try (InputStream in = EmbeddedModel.open()) {
      return in.readAllBytes();
    }
  }
}
