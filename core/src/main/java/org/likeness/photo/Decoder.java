package org.likeness.photo;

import java.io.IOException;
import org.likeness.photo.jpeg.JpegFile;

/** Decodes one file. Its size is as stored, not yet upright. Thread-safe. */
interface Decoder {
  /** Reads the header. */
  static Decoder of(PhotoFormat format, byte[] file) throws IOException {
    JpegFile jpeg = format == PhotoFormat.JPEG ? JpegFile.open(file) : null;
    return jpeg == null ? ImageIoDecoder.of(format, file) : new JpegDecoder(jpeg);
  }

  int width();

  int height();

  /** The working memory that {@link #luma} needs beside its result. */
  int bytesPerPixel();

  Luma luma(Orientation orientation) throws IOException;

  /** Only for a file whose luma has been decoded, which shows it to be sound. */
  Colours colours(Orientation orientation);
}
