package org.likeness.photo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.likeness.photo.PhotoFormsTest.meanDifference;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.likeness.error.PhotoException;
import org.likeness.image.GrayImage;
import org.likeness.image.Similarity;
import org.likeness.photo.jpeg.JpegFile;
import org.likeness.photo.jpeg.Segments;
import org.w3c.dom.Element;

/** Our decoder against the JDK's libjpeg. */
class JpegTest {
  private static final String NATIVE = "javax_imageio_jpeg_image_1.0";

  @Test
  void lumaIsWithinOneLevelOfLibjpeg() throws IOException {
    Random random = new Random(1);
    for (int trial = 0; trial < 300; trial++) {
      byte[] file = randomFile(random, trial % 2 == 0);
      assertThat(Decoder.of(PhotoFormat.JPEG, file)).isInstanceOf(JpegDecoder.class);
      ImageReader reader = ImageIO.getImageReadersByFormatName("jpeg").next();
      reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(file)));
      Raster expected = reader.readRaster(0, null);
      GrayImage gray = Photo.read(file).gray();
      int worst = 0;
      for (int y = 0; y < expected.getHeight(); y++) {
        for (int x = 0; x < expected.getWidth(); x++) {
          worst = Math.max(worst, Math.abs(gray.at(x, y) - expected.getSample(x, y, 0)));
        }
      }
      assertThat(worst).as("trial %s", trial).isLessThanOrEqualTo(1);
    }
  }

  @Test
  void coloursAgreeWithLibjpeg() throws IOException {
    Random random = new Random(2);
    for (int trial = 0; trial < 60; trial++) {
      byte[] file = randomFile(random, false);
      RgbImage expected =
          ImageIoDecoder.of(PhotoFormat.JPEG, file).colours(Orientation.ofExif(1)).whole();
      assertThat(meanDifference(Photo.read(file).rgb().pixels(), expected.pixels()))
          .as("trial %s", trial)
          .isLessThan(2.5);
    }
  }

  @Test
  void anIndexedFileGivesTheSamePixelsInAnyWindow() throws IOException {
    Random random = new Random(6);
    for (int trial = 0; trial < 64; trial++) {
      // The first file is long enough for the large table of leaps.
      int side = trial == 0 ? 600 : 4 * (1 + random.nextInt(30));
      RgbImage rgb =
          picture(random, side, trial == 0 ? side : 4 * (1 + random.nextInt(30)), trial % 3 == 0);
      JpegFile jpeg =
          JpegFile.open(jpeg(rgb, 0.9f, false, (trial + 2) % 3, 1 + trial / 8 % 2, trial % 5));
      Orientation turn = Orientation.ofExif(1 + trial % 8);
      GrayImage whole = turn.apply(jpeg.decode(true).getFirst());
      Luma lazy = new LazyPlane(jpeg.index(false).getFirst(), turn);
      for (int i = 0; i < 20; i++) {
        int left = random.nextInt(-40, 130);
        int top = random.nextInt(-40, 130);
        assertThat(lazy.window(left, top, 19, 23, 1 + i % 3).pixels())
            .isEqualTo(whole.window(left, top, 19, 23, 1 + i % 3).pixels());
      }
      assertThat(lazy.whole().pixels()).isEqualTo(whole.pixels());
      for (int factor : new int[] {4, 8}) {
        // A part first, so that the whole then finds some tiles filled and some not.
        int left = 8 * random.nextInt(-2, 12);
        int top = 8 * random.nextInt(-2, 12);
        byte[] part = lazy.window(left, top, 5, 7, factor).pixels();
        int columns = Math.ceilDiv(whole.width(), factor);
        int rows = Math.ceilDiv(whole.height(), factor);
        GrayImage reduced = lazy.window(0, 0, columns, rows, factor);
        if (whole.width() % factor == 0 && whole.height() % factor == 0) {
          assertThat(part).isEqualTo(reduced.window(left / factor, top / factor, 5, 7, 1).pixels());
          assertThat(
                  meanDifference(
                      reduced.pixels(), whole.window(0, 0, columns, rows, factor).pixels()))
              .isLessThan(trial % 3 == 0 ? 12 : 1);
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 1, 1", "1, 1, 3", "2, 1, 6", "2, 2, 8"})
  void aCropFromTilesIsThatOfTheWhole(int across, int down, int exif) throws IOException {
    JpegFile jpeg =
        JpegFile.open(jpeg(picture(new Random(8), 320, 240, false), 0.9f, false, across, down, 0));
    Colours colours = new JpegColours(jpeg, Orientation.ofExif(exif), true);
    assertThat(colours.window(0, 0, 16, 16, 1)).isPresent();
    RgbImage whole = colours.whole();
    for (double scale : new double[] {0.5, 1.3, 2.5, 4.2}) {
      Similarity toPhoto = new Similarity(scale, 0.3 * scale, 90, -5);
      RgbImage crop = new Photo(whole.gray(), colours).crop(toPhoto, 30, 40);
      assertThat(meanDifference(crop.pixels(), whole.crop(toPhoto, 30, 40).pixels()))
          .isLessThan(1.5 * scale);
    }
  }

  @Test
  void anEmbeddedProfileIsApplied() throws IOException {
    byte[] file = jpeg(RgbImage.of(new GrayImage(1, 1, new byte[] {55})), 1, false, 1, 1, 0);
    byte[] linear = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();
    ByteBuffer tagged = ByteBuffer.allocate(file.length + 18 + linear.length).put(file, 0, 2);
    tagged.putShort((short) 0xffe2).putShort((short) (16 + linear.length));
    tagged.put("ICC_PROFILE\0\1\1".getBytes(StandardCharsets.US_ASCII)).put(linear);
    tagged.put(file, 2, file.length - 2);
    assertThat(Photo.read(tagged.array()).rgb().at(0, 0)).isEqualTo(0x808080);
  }

  @Test
  void aWebcamsFrameNeedsNoHuffmanTables() throws IOException {
    byte[] file = jpeg(picture(new Random(7), 40, 30, false), 0.8f, false, 2, 1, 0);
    byte[] frame = file.clone();
    Segments in = new Segments(file);
    int hidden = 0;
    for (int marker; (marker = in.next()) != Segments.SCAN; ) {
      if (marker == 0xc4) {
        frame[in.position() - 3] = (byte) 0xfe;
        hidden++;
      }
    }
    assertThat(hidden).isPositive();
    assertThat(Photo.read(frame).rgb().pixels()).isEqualTo(Photo.read(file).rgb().pixels());
  }

  @Test
  void everyTruncationIsRefused() throws IOException {
    Random random = new Random(3);
    for (int trial = 0; trial < 12; trial++) {
      byte[] file = randomFile(random, false);
      for (int length = 3; length < file.length - 3; length += 7) {
        byte[] cut = Arrays.copyOf(file, length);
        assertThatThrownBy(() -> Photo.read(cut)).hasMessageContaining("truncated");
      }
    }
  }

  @Test
  void aSequentialFileNeedsNoEndMarker() throws IOException {
    byte[] file = jpeg(picture(new Random(4), 40, 30, false), 0.8f, false, 2, 2, 0);
    assertThat(Photo.read(Arrays.copyOf(file, file.length - 2)).gray().pixels())
        .isEqualTo(Photo.read(file).gray().pixels());
  }

  @Test
  void changedBytesGiveAPhotoOrARefusal() throws IOException {
    Random random = new Random(5);
    int refused = 0;
    for (int trial = 0; trial < 400; trial++) {
      byte[] file = randomFile(random, true);
      file[random.nextInt(file.length)] = (byte) random.nextInt();
      try {
        assertThat(Photo.read(file).rgb().pixels()).isNotEmpty();
      } catch (PhotoException _) {
        refused++;
      }
    }
    assertThat(refused).isBetween(20, 380);
  }

  private static byte[] randomFile(Random random, boolean harsh) throws IOException {
    RgbImage rgb = picture(random, 1 + random.nextInt(70), 1 + random.nextInt(70), harsh);
    return jpeg(
        rgb,
        new float[] {0.05f, 0.5f, 0.9f, 1}[random.nextInt(4)],
        random.nextBoolean(),
        random.nextInt(3),
        1 + random.nextInt(2),
        random.nextBoolean() ? 0 : 1 + random.nextInt(5));
  }

  /** Waves, or black and white noise, which overshoots and has the largest coefficients. */
  static RgbImage picture(Random random, int width, int height, boolean harsh) {
    byte[] pixels = new byte[3 * width * height];
    for (int i = 0; i < pixels.length; i++) {
      int y = i / (3 * width);
      double wave = Math.sin(0.1 * (i / 3 % width) + 0.07 * y + i % 3);
      pixels[i] = (byte) (int) (harsh ? -random.nextInt(2) : 120 + 100 * wave + random.nextInt(9));
    }
    return new RgbImage(width, height, pixels);
  }

  /** With 0 blocks across, a grey file. */
  private static byte[] jpeg(
      RgbImage rgb, float quality, boolean progressive, int across, int down, int interval)
      throws IOException {
    BufferedImage image = rgb.toImage();
    if (across == 0) {
      image = new BufferedImage(rgb.width(), rgb.height(), BufferedImage.TYPE_BYTE_GRAY);
      image.getRaster().setDataElements(0, 0, rgb.width(), rgb.height(), rgb.gray().pixels());
    }
    ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
    ImageWriteParam settings = writer.getDefaultWriteParam();
    settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    settings.setCompressionQuality(quality);
    settings.setProgressiveMode(
        progressive ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), settings);
    Element tree = (Element) metadata.getAsTree(NATIVE);
    Element luma = (Element) tree.getElementsByTagName("componentSpec").item(0);
    luma.setAttribute("HsamplingFactor", "" + Math.max(1, across));
    luma.setAttribute("VsamplingFactor", "" + down);
    if (interval > 0) {
      IIOMetadataNode restart = new IIOMetadataNode("dri");
      restart.setAttribute("interval", "" + interval);
      tree.getElementsByTagName("markerSequence").item(0).appendChild(restart);
    }
    metadata.setFromTree(NATIVE, tree);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(stream);
      writer.write(null, new IIOImage(image, null, metadata), settings);
    }
    return bytes.toByteArray();
  }
}
