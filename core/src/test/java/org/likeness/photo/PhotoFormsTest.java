package org.likeness.photo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.error.PhotoException;
import org.likeness.error.PhotoException.Reason;
import org.likeness.testing.Prerequisites;

class PhotoFormsTest {
  static List<Path> sameFace() {
    return PhotoFiles.find(Prerequisites.shared("data/photo-forms/same-face")).photos();
  }

  @Test
  void everyFormGivesTheSameUprightPixels() {
    assertThat(sameFace()).hasSize(29);
    Photo reference = Photo.read(Prerequisites.shared("data/photo-forms/same-face/reference.png"));
    for (Path file : sameFace()) {
      Photo photo = Photo.read(file);
      assertThat(List.of(photo.width(), photo.height()))
          .as("size of %s", file)
          .containsExactly(reference.width(), reference.height());
      assertThat(meanDifference(photo.gray().pixels(), reference.gray().pixels()))
          .as("luma of %s", file)
          .isLessThan(3);
      boolean grey = file.getFileName().toString().startsWith("grey");
      RgbImage expected = grey ? RgbImage.of(reference.gray()) : reference.rgb();
      assertThat(meanDifference(photo.rgb().pixels(), expected.pixels()))
          .as("colours of %s", file)
          .isLessThan(4);
    }
  }

  @Test
  void everyFormIsRefusedWhenTruncated() throws IOException {
    for (Path file : sameFace()) {
      byte[] bytes = Files.readAllBytes(file);
      for (int length : new int[] {24, 300, bytes.length / 2, bytes.length * 4 / 5}) {
        assertThatThrownBy(() -> Photo.read(Arrays.copyOf(bytes, length)), "%s at %s", file, length)
            .isInstanceOf(PhotoException.class)
            .hasMessageContaining("truncated");
      }
    }
  }

  @Test
  void interlacedPngEqualsPlain() {
    List<Path> files = PhotoFiles.find(Prerequisites.shared("data/photo-forms/pngsuite")).photos();
    assertThat(files).hasSize(30);
    for (int i = 0; i < 15; i++) {
      assertThat(Photo.read(files.get(i)).rgb().pixels())
          .isEqualTo(Photo.read(files.get(i + 15)).rgb().pixels());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "claims-3600-megapixels.png, TOO_LARGE, 120 megapixels",
    "empty.jpg, UNREADABLE, empty",
    "half-downloaded.jpg, UNREADABLE, truncated",
    "iphone.heic, UNSUPPORTED_FORMAT, HEIC",
    "web-page.jpg, UNSUPPORTED_FORMAT, web page",
    "absent.jpg, UNREADABLE, no such file"
  })
  void aRefusalNamesTheFileAndTheCause(String name, Reason reason, String cause) {
    Path file = Prerequisites.shared("data/photo-forms/refuse").resolve(name);
    assertThatThrownBy(() -> Photo.read(file))
        .isInstanceOfSatisfying(PhotoException.class, e -> assertThat(e.reason()).isEqualTo(reason))
        .hasMessageContainingAll(name, cause);
  }

  static double meanDifference(byte[] a, byte[] b) {
    return IntStream.range(0, a.length)
        .map(i -> Math.abs((a[i] & 0xff) - (b[i] & 0xff)))
        .average()
        .orElseThrow();
  }
}
