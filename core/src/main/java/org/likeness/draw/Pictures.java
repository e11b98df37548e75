package org.likeness.draw;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.likeness.store.AtomicFile;

/** Encodes and saves pictures. Thread-safe. */
public final class Pictures {
  private Pictures() {}

  /** The bytes of a PNG file. */
  public static byte[] png(BufferedImage image) {
    return encode(image, "png", 0.5f);
  }

  /** The bytes of a JPEG file, at a quality from 0 to 1. The image must be opaque. */
  public static byte[] jpeg(BufferedImage image, float quality) {
    return encode(image, "jpeg", quality);
  }

  /** Saves a picture atomically: as JPEG if the file is named so, and otherwise as PNG. */
  public static void save(BufferedImage image, Path file) {
    boolean jpeg = file.toString().matches("(?is).*\\.jpe?g");
    AtomicFile.write(file, jpeg ? jpeg(image, 0.92f) : png(image));
  }

  private static byte[] encode(BufferedImage image, String format, float quality) {
    ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
    ImageWriteParam settings = writer.getDefaultWriteParam();
    settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    settings.setCompressionQuality(quality);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(stream);
      writer.write(null, new IIOImage(image, null, null), settings);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      writer.dispose();
    }
    return bytes.toByteArray();
  }
}
