package org.likeness.benchmarks.photo;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.bytedeco.opencv.global.opencv_imgcodecs;
import org.bytedeco.opencv.opencv_core.Mat;
import org.likeness.benchmarks.input.TestPhotos;
import org.likeness.benchmarks.measure.Race;
import org.likeness.benchmarks.measure.Table;
import org.likeness.benchmarks.measure.Timings;
import org.likeness.photo.Photo;

/** JPEG bytes to grey pixels on one thread, beside the JDK's libjpeg and OpenCV's libjpeg-turbo. */
public final class DecodingSpeed {
  private DecodingSpeed() {}

  /** A row for each size of photo. */
  public static List<Table> tables() throws IOException {
    Table table =
        new Table(
            "Photo",
            "kB",
            "Likeness, ready to detect, ms",
            "Likeness, every pixel",
            "ImageIO, straight to grey",
            "OpenCV (native)");
    TestPhotos photos = new TestPhotos();
    compare(table, "Thumbnail", photos.thumbnail());
    compare(table, "LFW", TestPhotos.lfw(1).getFirst());
    compare(table, "12 megapixels", photos.twelveMegapixels(1).getFirst());
    compare(table, "24 megapixels", photos.twentyFourMegapixels());
    return List.of(table);
  }

  private static void compare(Table table, String name, Path photo) throws IOException {
    byte[] file = Files.readAllBytes(photo);
    Race.warmUp(500, () -> Photo.read(file).gray());
    Race race = new Race(50);
    Timings ready = race.add(1, () -> Photo.read(file));
    Timings every = race.add(1, () -> Photo.read(file).gray());
    Timings jdk = race.add(() -> withJdk(file));
    Timings openCv = race.add(() -> withOpenCv(file));
    race.run(2, 7);
    table.row(
        name, file.length / 1000, ready.millis(), every.millis(), jdk.millis(), openCv.millis());
  }

  private static BufferedImage withJdk(byte[] file) {
    Iterator<ImageReader> readers = ImageIO.getImageReadersByFormatName("jpeg");
    ImageReader reader = readers.next();
    while (!reader.getClass().getModule().isNamed()) {
      reader = readers.next();
    }
    reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(file)), true, true);
    ImageReadParam grey = reader.getDefaultReadParam();
    grey.setDestinationType(
        ImageTypeSpecifier.createFromBufferedImageType(BufferedImage.TYPE_BYTE_GRAY));
    try {
      return reader.read(0, grey);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      reader.dispose();
    }
  }

  private static long withOpenCv(byte[] file) {
    try (Mat bytes = new Mat(file);
        Mat pixels = opencv_imgcodecs.imdecode(bytes, opencv_imgcodecs.IMREAD_GRAYSCALE)) {
      return pixels.total();
    }
  }
}
