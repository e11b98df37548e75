package org.likeness.photo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.likeness.photo.PhotoFormsTest.meanDifference;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.draw.Pictures;
import org.likeness.image.GrayImage;
import org.likeness.image.Similarity;
import org.likeness.photo.CameraFrame.Layout;

class PhotoSourcesTest {
  private final RgbImage picture = JpegTest.picture(new Random(1), 75, 131, true);

  @Test
  void bytesStreamsAndImagesAgree() {
    byte[] png = Pictures.png(picture.toImage());
    for (Photo photo :
        List.of(
            Photo.read(png),
            Photo.read(new ByteArrayInputStream(png)),
            Photo.of(picture.toImage()))) {
      assertThat(photo.rgb().pixels()).isEqualTo(picture.pixels());
      assertThat(photo.gray().pixels()).isEqualTo(picture.gray().pixels());
    }
  }

  @Test
  void greyLevelsStayAndTransparencyIsWhite() {
    BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_USHORT_GRAY);
    grey.getRaster().setSample(0, 0, 0, 128 * 257);
    assertThat(Photo.of(grey).gray().at(0, 0)).isEqualTo(128);
    for (int type : new int[] {BufferedImage.TYPE_INT_ARGB, BufferedImage.TYPE_4BYTE_ABGR_PRE}) {
      BufferedImage image = new BufferedImage(2, 1, type);
      image.setRGB(1, 0, 0x80ff0000);
      assertThat(Photo.of(image).rgb().at(0, 0)).isEqualTo(0xffffff);
      assertThat(Photo.of(image).rgb().at(1, 0)).isEqualTo(0xff7f7f);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"P2 2 1 100 0 100\n", "P5 2 1 1023\n\0\0\3\377", "P5\n# x\n2 1\n15\n\0\17"})
  void aPgmFileIsScaledToItsOwnWhite(String file) {
    assertThat(Photo.read(file.getBytes(StandardCharsets.ISO_8859_1)).gray().pixels())
        .containsExactly(0, -1);
  }

  @Test
  void everyOrientationMovesEveryPixel() {
    GrayImage gray = picture.gray();
    int w = gray.width() - 1;
    int h = gray.height() - 1;
    for (int number = 1; number <= 8; number++) {
      GrayImage turned = Orientation.ofExif(number).apply(gray);
      assertThat(Orientation.ofExif(number).apply(picture).gray().pixels())
          .isEqualTo(turned.pixels());
      for (int i = 0; i < turned.pixels().length; i++) {
        int x = i % turned.width();
        int y = i / turned.width();
        int[][] sources = {
          {x, y},
          {w - x, y},
          {w - x, h - y},
          {x, h - y},
          {y, x},
          {y, h - x},
          {w - y, h - x},
          {w - y, x}
        };
        assertThat(turned.at(x, y))
            .isEqualTo(gray.at(sources[number - 1][0], sources[number - 1][1]));
      }
    }
    assertThat(Photo.of(picture).rotated(-90).rgb().at(0, 0)).isEqualTo(picture.at(w, 0));
  }

  @Test
  void aPngFileIsTurnedByItsExifChunk() {
    byte[] png = Pictures.png(picture.toImage());
    byte[] chunk =
        HexFormat.of()
            .parseHex(
                "0000001a655849664d4d002a0000000800010112000300000001000600000000000000000000");
    ByteBuffer file = ByteBuffer.allocate(png.length + chunk.length);
    file.put(png, 0, 33).put(chunk).put(png, 33, png.length - 33);
    assertThat(EncodedPhoto.of(file.array()).width()).isEqualTo(picture.height());
    assertThat(Photo.read(file.array()).rgb().pixels())
        .isEqualTo(Photo.of(picture).rotated(90).rgb().pixels());
  }

  @ParameterizedTest
  @CsvSource({
    "RGB, 8, c86432c864320000c86432c86432",
    "BGR, 6, 3264c83264c83264c83264c8",
    "RGBA, 8, c8643200c8643200c8643200c8643200",
    "BGRA, 8, 3264c8003264c8003264c8003264c800",
    "NV21, 4, 7c7c00007c7c0000b6560000",
    "NV12, 2, 7c7c7c7c56b6",
    "I420, 4, 7c7c00007c7c00005600b600"
  })
  void everyFrameLayoutGivesTheSameOrange(Layout layout, int stride, String data) {
    Photo photo = Photo.of(new CameraFrame(layout, 2, 2, stride, HexFormat.of().parseHex(data)));
    assertThat(photo.gray().pixels()).containsOnly(124);
    assertThat(meanDifference(photo.rgb().pixels(), HexFormat.of().parseHex("c86432".repeat(4))))
        .isLessThan(1);
  }

  @Test
  void aShortFrameIsRefused() {
    assertThatThrownBy(() -> new CameraFrame(Layout.NV21, 4, 4, new byte[16]))
        .hasMessageContaining("4×4 NV21");
  }

  @Test
  void aFileOverTheLimitIsRefusedUnread(@TempDir Path dir) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(dir.resolve("big.jpg").toFile(), "rw")) {
      file.setLength(EncodedPhoto.MAX_BYTES + 1);
    }
    assertThatThrownBy(() -> Photo.read(dir.resolve("big.jpg"))).hasMessageContaining("200 MB");
  }

  @Test
  void aCropAveragesWhatItShrinks() {
    RgbImage stripes = RgbImage.of(new GrayImage(4, 1, new byte[] {0, 100, 40, 40}));
    assertThat(stripes.crop(new Similarity(2, 0, 0, 0), 3, 1).gray().pixels())
        .containsExactly(50, 40, 40);
  }
}
