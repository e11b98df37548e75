package org.likeness.photo;

import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.awt.image.BufferedImage;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;

/** Decodes with ImageIO and the TwelveMonkeys plug-ins, in memory. */
record ImageIoDecoder(PhotoFormat format, byte[] file, int width, int height, int bytesPerPixel)
    implements Decoder {
  static ImageIoDecoder of(PhotoFormat format, byte[] file) throws IOException {
    // The lossless WebP reader goes on past the end of its input without a word.
    if (format == PhotoFormat.WEBP
        && ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(4) > file.length - 7) {
      throw new EOFException();
    }
    ImageReader reader = open(format, file);
    try {
      int width = reader.getWidth(0);
      int height = reader.getHeight(0);
      if ((long) width * height > EncodedPhoto.MAX_PIXELS) {
        return new ImageIoDecoder(format, file, width, height, 0);
      }
      ImageTypeSpecifier type = reader.getImageTypes(0).next();
      int bytes = Math.ceilDiv(type.getColorModel().getPixelSize(), 8);
      // These two readers hold a second copy while they work.
      int copies = format == PhotoFormat.JPEG || format == PhotoFormat.WEBP ? 2 : 1;
      return new ImageIoDecoder(format, file, width, height, copies * bytes);
    } finally {
      reader.dispose();
    }
  }

  @Override
  public Luma luma(Orientation orientation) throws IOException {
    return new Luma.Decoded(orientation.apply(new ImageRows(image()).gray()));
  }

  @Override
  public Colours colours(Orientation orientation) {
    return () -> {
      try {
        return orientation.apply(new ImageRows(image()).rgb());
      } catch (IOException e) {
        // The file has been decoded once, so only memory can be lacking.
        if (e.getCause() instanceof OutOfMemoryError error) {
          throw error;
        }
        throw new UncheckedIOException(e);
      }
    };
  }

  private BufferedImage image() throws IOException {
    ImageReader reader = open(format, file);
    try {
      // A reader fills in what is missing from a truncated file, and only warns.
      List<String> warnings = new ArrayList<>();
      reader.addIIOReadWarningListener((_, warning) -> warnings.add(warning));
      BufferedImage image = reader.read(0);
      for (String warning : warnings) {
        if (warning.matches("(?is).*(truncated|premature|unexpected end).*")) {
          throw new EOFException(warning);
        }
      }
      return image;
    } finally {
      reader.dispose();
    }
  }

  private static ImageReader open(PhotoFormat format, byte[] file) {
    ImageReader reader = ImageIO.getImageReadersByFormatName(format.name()).next();
    reader.setInput(new ByteArrayImageInputStream(file), false, true);
    return reader;
  }
}
