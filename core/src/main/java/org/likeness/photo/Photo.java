package org.likeness.photo;

import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.likeness.error.PhotoException;
import org.likeness.image.GrayImage;

/** An upright photo. Immutable, and safe to share between threads. */
public final class Photo {
  private final GrayImage gray;

  private Photo(GrayImage gray) {
    this.gray = gray;
  }

  /** Reads a photo file. */
  public static Photo read(Path file) {
    try {
      Raster raster = ImageIO.read(file.toFile()).getRaster();
      int[] samples = raster.getPixels(0, 0, raster.getWidth(), raster.getHeight(), (int[]) null);
      int bands = raster.getNumBands();
      byte[] pixels = new byte[samples.length / bands];
      for (int i = 0; i < pixels.length; i++) {
        int at = i * bands;
        pixels[i] =
            (byte)
                (bands < 3
                    ? samples[at]
                    : (299 * samples[at] + 587 * samples[at + 1] + 114 * samples[at + 2] + 500)
                        / 1000);
      }
      return of(new GrayImage(raster.getWidth(), raster.getHeight(), pixels));
    } catch (IOException e) {
      throw new PhotoException(PhotoException.Reason.UNREADABLE, "Cannot read " + file + ".", e);
    }
  }

  /** A photo of these grey pixels, which are not copied. */
  public static Photo of(GrayImage gray) {
    return new Photo(gray);
  }

  /** The width in pixels. */
  public int width() {
    return gray.width();
  }

  /** The height in pixels. */
  public int height() {
    return gray.height();
  }

  /** The photo's luma. Do not write to it. */
  public GrayImage gray() {
    return gray;
  }

  /** A new image of the photo. */
  public BufferedImage toImage() {
    BufferedImage image = new BufferedImage(width(), height(), BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < height(); y++) {
      for (int x = 0; x < width(); x++) {
        image.setRGB(x, y, gray.at(x, y) * 0x010101);
      }
    }
    return image;
  }
}
