package org.likeness.photo;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorConvertOp;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import org.likeness.image.GrayImage;

/**
 * Reads any {@link BufferedImage} as eight-bit sRGB over white. It reads the raster, because {@code
 * getRGB} takes grey levels for linear light and turns 128 into 188. Not thread-safe.
 */
final class ImageRows {
  private final BufferedImage image;
  private final ColorModel model;
  private final int width;
  private final int bands;
  private final int[] samples;
  private final byte[] row;

  ImageRows(BufferedImage source) {
    image = inSrgb(source);
    model = image.getColorModel();
    width = image.getWidth();
    bands = image.getRaster().getNumBands();
    samples = new int[width * bands];
    row = new byte[3 * width];
  }

  GrayImage gray() {
    byte[] levels = new byte[width * image.getHeight()];
    for (int y = 0; y < image.getHeight(); y++) {
      RgbImage.toLuma(read(y), levels, y * width, width);
    }
    return new GrayImage(width, image.getHeight(), levels);
  }

  RgbImage rgb() {
    byte[] pixels = new byte[row.length * image.getHeight()];
    for (int y = 0; y < image.getHeight(); y++) {
      System.arraycopy(read(y), 0, pixels, y * row.length, row.length);
    }
    return new RgbImage(width, image.getHeight(), pixels);
  }

  private static BufferedImage inSrgb(BufferedImage source) {
    ColorModel model = source.getColorModel();
    ColorSpace space = model.getColorSpace();
    if (space.getType() == ColorSpace.TYPE_GRAY || space.isCS_sRGB()) {
      return source;
    }
    int type = model.hasAlpha() ? BufferedImage.TYPE_4BYTE_ABGR : BufferedImage.TYPE_3BYTE_BGR;
    return new ColorConvertOp(null)
        .filter(source, new BufferedImage(source.getWidth(), source.getHeight(), type));
  }

  private byte[] read(int y) {
    if (image.getType() == BufferedImage.TYPE_3BYTE_BGR) {
      return (byte[]) image.getRaster().getDataElements(0, y, width, 1, row);
    }
    if (model instanceof IndexColorModel palette) {
      image.getRaster().getPixels(0, y, width, 1, samples);
      for (int x = 0; x < width; x++) {
        int argb = palette.getRGB(samples[x * bands]);
        for (int channel = 0; channel < 3; channel++) {
          row[3 * x + channel] = overWhite((argb >> (16 - 8 * channel)) & 0xff, argb >>> 24, false);
        }
      }
      return row;
    }
    readLevels(y);
    int colours = model.getNumColorComponents();
    int step = colours == 1 ? 0 : 1;
    boolean opaque = !model.hasAlpha();
    boolean premultiplied = model.isAlphaPremultiplied();
    for (int x = 0, at = 0; x < width; x++, at += bands) {
      for (int channel = 0; channel < 3; channel++) {
        int level = samples[at + channel * step];
        row[3 * x + channel] =
            opaque ? (byte) level : overWhite(level, samples[at + colours], premultiplied);
      }
    }
    return row;
  }

  private void readLevels(int y) {
    int type = model.getTransferType();
    if (type == DataBuffer.TYPE_FLOAT || type == DataBuffer.TYPE_DOUBLE) {
      float[] shares = image.getRaster().getPixels(0, y, width, 1, (float[]) null);
      Arrays.setAll(samples, i -> Math.clamp(Math.round(255 * shares[i]), 0, 255));
      return;
    }
    image.getRaster().getPixels(0, y, width, 1, samples);
    for (int band = 0; band < model.getNumComponents(); band++) {
      long top = (1L << model.getComponentSize(band)) - 1;
      for (int at = band; top != 255 && at < samples.length; at += bands) {
        samples[at] = (int) ((255 * (samples[at] & top) + top / 2) / top);
      }
    }
  }

  private static byte overWhite(int level, int alpha, boolean premultiplied) {
    return (byte)
        Math.min(255, (premultiplied ? level : (level * alpha + 127) / 255) + 255 - alpha);
  }
}
