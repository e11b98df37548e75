package org.likeness.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.face.Box;
import org.likeness.image.GrayImage;
import org.likeness.photo.Photo;

class MarkupTest {
  private final Photo black = Photo.of(new GrayImage(100, 100, new byte[10_000]));

  @Test
  void drawsOnACopy() {
    BufferedImage image =
        new Markup(black).box(new Box(20, 20, 50, 50), "Zoë", Markup.FOUND).image();
    assertThat(image.getRGB(20, 40) & 0xffffff).isNotZero();
    assertThat(image.getRGB(40, 40) & 0xffffff).isZero();
    assertThat(black.rgb().pixels()).containsOnly(0);
  }

  @Test
  void aFolderNeverReplacesAFile(@TempDir Path dir) throws IOException {
    Path original = Files.writeString(dir.resolve("a.jpg"), "the user's photo");
    PictureFolder folder = new PictureFolder(dir);
    assertThat(folder.save(black.toImage(), original, ".jpg")).hasFileName("a~2.jpg");
    assertThat(folder.save(black.toImage(), Path.of("other/a.png"), ".jpg")).hasFileName("a~3.jpg");
    assertThat(original).hasContent("the user's photo");
  }
}
