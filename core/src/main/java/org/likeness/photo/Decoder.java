package org.likeness.photo;

import java.io.IOException;
import org.likeness.image.GrayImage;
import org.likeness.photo.jpeg.JpegFile;

/** One file's pixels as they are stored, before they are turned upright. Thread-safe. */
interface Decoder {
  /** Reads the header. */
  static Decoder of(PhotoFormat format, byte[] file) throws IOException {
    JpegFile jpeg = format == PhotoFormat.JPEG ? JpegFile.open(file) : null;
    return jpeg == null ? ImageIoDecoder.of(format, file) : new JpegDecoder(jpeg, file);
  }

  int width();

  int height();

  /** The working memory that {@link #gray} needs beside its result. */
  int bytesPerPixel();

  GrayImage gray() throws IOException;

  RgbImage rgb() throws IOException;
}
