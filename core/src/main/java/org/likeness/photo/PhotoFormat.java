package org.likeness.photo;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A kind of photo file, known by its first bytes. Some are known only to be refused by name. */
public enum PhotoFormat {
  JPEG("JPEG", true),
  PNG("PNG", true),
  WEBP("WebP", true),
  TIFF("TIFF", true),
  BMP("BMP", true),
  GIF("GIF", true),
  PNM("PNM", true),
  HEIC("HEIC", false),
  AVIF("AVIF", false),
  JPEG_XL("JPEG XL", false),
  JPEG_2000("JPEG 2000", false),
  RAW("camera raw", false);

  /** How many of a file's first bytes {@link #of} needs. */
  static final int HEAD = 1024;

  private static final int DNG_VERSION = 0xc612;
  private static final int SUBFILE_TYPE = 0x00fe;
  private static final int MAKE = 0x010f;

  private final String title;
  private final boolean readable;

  PhotoFormat(String title, boolean readable) {
    this.title = title;
    this.readable = readable;
  }

  /** Whether Likeness can decode it. */
  public boolean isReadable() {
    return readable;
  }

  @Override
  public String toString() {
    return title;
  }

  /** The format of a file that starts with these bytes, if it is a photo. */
  public static Optional<PhotoFormat> of(byte[] head) {
    return Optional.ofNullable(sniff(head));
  }

  private static @Nullable PhotoFormat sniff(byte[] head) {
    if (has(head, 0, "\377\330\377")) {
      return JPEG;
    } else if (has(head, 0, "\211PNG\r\n")) {
      return PNG;
    } else if (has(head, 0, "RIFF") && has(head, 8, "WEBP")) {
      return WEBP;
    } else if (has(head, 0, "II*\0", "MM\0*", "II+\0", "MM\0+")) {
      return isRaw(head) ? RAW : TIFF;
    } else if (has(head, 0, "BM") && has(head, 15, "\0\0\0")) {
      return BMP;
    } else if (has(head, 0, "GIF87a", "GIF89a")) {
      return GIF;
    } else if (has(head, 0, "P1", "P2", "P3", "P4", "P5", "P6")) {
      return isPnm(head) ? PNM : null;
    } else if (has(head, 4, "ftyp")) {
      return ofBrands(head);
    } else if (has(head, 0, "\377\n") || has(head, 4, "JXL \r\n")) {
      return JPEG_XL;
    } else if (has(head, 4, "jP  \r\n")) {
      return JPEG_2000;
    }
    return has(head, 0, "FUJIFILMCCD-RAW", "IIRO", "IIRS", "MMOR", "IIU\0", "FOVb") ? RAW : null;
  }

  // A text that happens to start with "P1" has no size after it.
  private static boolean isPnm(byte[] head) {
    String text = new String(head, 0, Math.min(head.length, HEAD), StandardCharsets.ISO_8859_1);
    return text.matches("(?s)P.\\s+(#|\\d+\\s+[#\\d]).*");
  }

  // Most raw files are TIFF files whose first image is a camera's small preview.
  private static boolean isRaw(byte[] head) {
    try {
      return has(head, 8, "CR\2")
          || Exif.tag(head, 0, DNG_VERSION) != -1
          || (Exif.tag(head, 0, SUBFILE_TYPE) == 1 && Exif.tag(head, 0, MAKE) != -1);
    } catch (IndexOutOfBoundsException _) {
      return false;
    }
  }

  // Videos share this container, and are no photos.
  private static @Nullable PhotoFormat ofBrands(byte[] head) {
    if (has(head, 8, "avif", "avis") || has(head, 16, "avif") || has(head, 20, "avif")) {
      return AVIF;
    }
    if (has(head, 8, "heic", "heix", "heim", "heis", "hevc", "hevx", "mif1", "msf1")) {
      return HEIC;
    }
    return has(head, 8, "crx ") ? RAW : null;
  }

  /** Whether one of the texts, a byte a character, stands at {@code offset}. */
  static boolean has(byte[] bytes, int offset, String... texts) {
    for (String text : texts) {
      byte[] wanted = text.getBytes(StandardCharsets.ISO_8859_1);
      int end = offset + wanted.length;
      if (end <= bytes.length && Arrays.equals(bytes, offset, end, wanted, 0, wanted.length)) {
        return true;
      }
    }
    return false;
  }
}
