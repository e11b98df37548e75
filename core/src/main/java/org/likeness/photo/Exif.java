package org.likeness.photo;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.likeness.photo.jpeg.Segments;

/** Finds the orientation tag, which every format keeps in a TIFF directory of its own. */
final class Exif {
  private static final int ORIENTATION = 0x0112;
  private static final int APP1 = 0xe1;
  private static final String PREFIX = "Exif\0\0";

  private Exif() {}

  /** The photo's orientation. Damaged metadata counts as none, as it does in viewers. */
  static Orientation orientation(PhotoFormat format, byte[] file) {
    try {
      int start =
          switch (format) {
            case TIFF -> 0;
            case JPEG -> inJpeg(file);
            case PNG -> inPng(file);
            case WEBP -> inWebp(file);
            default -> -1;
          };
      return Orientation.ofExif(start < 0 ? 1 : tag(file, start, ORIENTATION));
    } catch (IOException | IndexOutOfBoundsException _) {
      return Orientation.ofExif(1);
    }
  }

  /** The 16-bit value of a tag in the first directory of the TIFF data at {@code start}, or -1. */
  static int tag(byte[] file, int start, int wanted) {
    int from = PhotoFormat.has(file, start, PREFIX) ? start + PREFIX.length() : start;
    ByteBuffer tiff = ByteBuffer.wrap(file).slice(from, file.length - from);
    tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
    boolean big = tiff.getShort(2) == 43;
    int directory = big ? (int) tiff.getLong(8) : tiff.getInt(4);
    int entries = big ? (int) tiff.getLong(directory) : tiff.getChar(directory);
    for (int i = 0, at = directory + (big ? 8 : 2); i < entries; i++, at += big ? 20 : 12) {
      if (tiff.getChar(at) == wanted) {
        int value = at + (big ? 12 : 8);
        return tiff.getChar(at + 2) == 4 ? tiff.getInt(value) : tiff.getChar(value);
      }
    }
    return -1;
  }

  private static int inJpeg(byte[] file) throws IOException {
    Segments in = new Segments(file);
    for (int marker;
        (marker = in.next()) >= 0 && marker != Segments.SCAN && marker != Segments.END; ) {
      if (marker == APP1 && in.startsWith(PREFIX)) {
        return in.position();
      }
    }
    return -1;
  }

  private static int inPng(byte[] file) {
    ByteBuffer bytes = ByteBuffer.wrap(file);
    for (int at = 8; at + 8 < file.length && bytes.getInt(at) >= 0; at += 12 + bytes.getInt(at)) {
      if (PhotoFormat.has(file, at + 4, "eXIf")) {
        return at + 8;
      }
    }
    return -1;
  }

  private static int inWebp(byte[] file) {
    ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    for (int at = 12; at + 8 < file.length && bytes.getInt(at + 4) >= 0; ) {
      if (PhotoFormat.has(file, at, "EXIF")) {
        return at + 8;
      }
      at += 8 + ((bytes.getInt(at + 4) + 1) & ~1);
    }
    return -1;
  }
}
