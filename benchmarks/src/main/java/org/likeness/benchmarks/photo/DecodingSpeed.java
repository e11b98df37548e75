package org.likeness.benchmarks.photo;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.bytedeco.opencv.global.opencv_imgcodecs;
import org.bytedeco.opencv.opencv_core.Mat;
import org.likeness.draw.Pictures;
import org.likeness.photo.EncodedPhoto;
import org.likeness.photo.Photo;
import org.likeness.photo.PhotoFiles;
import org.likeness.photo.RgbImage;

/** JPEG bytes to grey pixels on one thread, beside the JDK's libjpeg and OpenCV's libjpeg-turbo. */
public final class DecodingSpeed {
  private DecodingSpeed() {}

  /** Prints the table in docs/photos.md. */
  public static void main(String[] args) throws IOException {
    Path lfw = Path.of(System.getProperty("likeness.root", "."), "../shared/data/lfw");
    List<Path> photos = PhotoFiles.find(lfw.resolve("George_W_Bush")).photos();
    System.out.println(
        "| Photo | Likeness, to detect | Likeness, every pixel | ImageIO, straight to grey | OpenCV (native) |");
    System.out.println("|---|---|---|---|---|");
    report("250×250", Files.readAllBytes(photos.getFirst()), 6000);
    report("12 megapixels", mosaic(photos, 4000, 3000), 15);
    report("24 megapixels", mosaic(photos, 6000, 4000), 9);
  }

  private static void report(String name, byte[] file, int rounds) {
    List<Double> ms =
        Medians.of(
            rounds,
            List.of(
                () -> EncodedPhoto.of(file).decode(),
                () -> EncodedPhoto.of(file).decode().gray(),
                () -> withJdk(file),
                () -> withOpenCv(file)));
    System.out.printf(Locale.ROOT, "| %s, %,d kB |", name, file.length / 1000);
    ms.forEach(time -> System.out.printf(Locale.ROOT, " %.3g ms |", time));
    System.out.println();
  }

  private static void withJdk(byte[] file) {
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
      reader.read(0, grey);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      reader.dispose();
    }
  }

  private static void withOpenCv(byte[] file) {
    try (Mat bytes = new Mat(file)) {
      opencv_imgcodecs.imdecode(bytes, opencv_imgcodecs.IMREAD_GRAYSCALE).close();
    }
  }

  private static byte[] mosaic(List<Path> photos, int width, int height) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = image.createGraphics();
    pen.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
    Iterator<Path> next = photos.iterator();
    for (int y = 0; y < height; y += 500) {
      for (int x = 0; x < width; x += 500) {
        pen.drawImage(Photo.read(next.next()).toImage(), x, y, 500, 500, null);
      }
    }
    RgbImage rgb = Photo.of(image).rgb();
    byte[] pixels = rgb.pixels();
    SplittableRandom random = new SplittableRandom(1);
    for (int at = 0; at < pixels.length; at += 3) {
      int noise = random.nextInt(-6, 7);
      for (int i = at; i < at + 3; i++) {
        pixels[i] = (byte) Math.clamp((long) (pixels[i] & 0xff) + noise, 0, 255);
      }
    }
    return Pictures.jpeg(rgb.toImage(), 0.92f);
  }
}
