package org.likeness.photo;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.likeness.error.LikenessException;
import org.likeness.error.PhotoException;
import org.likeness.error.PhotoException.Reason;

/**
 * A photo file whose header has been read and checked, but whose pixels are not yet decoded: what
 * decoding will cost is known. Immutable, and safe to share between threads.
 */
public final class EncodedPhoto {
  /** The most pixels that a photo may have. */
  public static final int MAX_PIXELS = 120_000_000;

  /** The most bytes that a photo file may have. */
  public static final int MAX_BYTES = 200_000_000;

  private final String name;
  private final byte[] bytes;
  private final PhotoFormat format;
  private final Orientation orientation;
  private final Decoder decoder;

  private EncodedPhoto(String name, byte[] bytes) {
    checkLength(name, bytes.length);
    this.name = name;
    this.bytes = bytes;
    format = readableFormat(name, bytes);
    orientation = Exif.orientation(format, bytes);
    try {
      decoder = Decoder.of(format, bytes);
    } catch (IOException | RuntimeException e) {
      throw damaged(name, format, e);
    }
    checkSize(name, decoder.width(), decoder.height());
  }

  /** Reads a file and its header. */
  public static EncodedPhoto read(Path file) {
    try {
      if (Files.isRegularFile(file)) {
        checkLength(file.toString(), Files.size(file));
        return new EncodedPhoto(file.toString(), Files.readAllBytes(file));
      }
      if (Files.isDirectory(file)) {
        throw refusal(Reason.UNREADABLE, file.toString(), "it is a folder. Name a photo in it.");
      }
      try (InputStream pipe = Files.newInputStream(file)) {
        return new EncodedPhoto(file.toString(), pipe.readNBytes(MAX_BYTES + 1));
      }
    } catch (IOException e) {
      String message = String.valueOf(LikenessException.cannot("read", file, e).getMessage());
      throw new PhotoException(Reason.UNREADABLE, message, e);
    }
  }

  /** Reads a stream to its end, and then the header. The stream stays open. */
  public static EncodedPhoto read(InputStream stream) {
    try {
      return of(stream.readNBytes(MAX_BYTES + 1));
    } catch (IOException e) {
      throw new PhotoException(Reason.UNREADABLE, "Cannot read the photo: " + e.getMessage(), e);
    }
  }

  /** Reads the header of a file's bytes, which are not copied and must not change. */
  public static EncodedPhoto of(byte[] bytes) {
    return new EncodedPhoto("the photo", bytes);
  }

  /** The file's format. */
  public PhotoFormat format() {
    return format;
  }

  /** The file's bytes. Do not write to them. */
  public byte[] bytes() {
    return bytes;
  }

  /** The width of the upright photo. */
  public int width() {
    return orientation.swap() ? decoder.height() : decoder.width();
  }

  /** The height of the upright photo. */
  public int height() {
    return orientation.swap() ? decoder.width() : decoder.height();
  }

  /** Width times height. */
  public long pixels() {
    return (long) width() * height();
  }

  /**
   * About the most heap, in bytes, that the file and its decoding take at once.
   *
   * @param colour whether {@link Photo#rgb} will be called too
   */
  public long memory(boolean colour) {
    return bytes.length + pixels() * (decoder.bytesPerPixel() + 2 + (colour ? 9 : 0));
  }

  /** Decodes the luma now, and the colours when the photo is asked for them. */
  public Photo decode() {
    try {
      return new Photo(decoder.luma(orientation), decoder.colours(orientation));
    } catch (IOException | RuntimeException e) {
      throw damaged(name, format, e);
    }
  }

  private static PhotoFormat readableFormat(String name, byte[] bytes) {
    if (bytes.length == 0) {
      throw refusal(Reason.UNREADABLE, name, "the file is empty. Copy or download it again.");
    }
    PhotoFormat format = PhotoFormat.of(bytes).orElse(null);
    if (format == null) {
      String what = PhotoFormat.has(bytes, 0, "<") ? "a web page or other text, not a" : "not a";
      throw refusal(
          Reason.UNSUPPORTED_FORMAT,
          name,
          "it is " + what + " JPEG, PNG, WebP, TIFF, BMP, GIF or PNM photo.");
    }
    if (!format.isReadable()) {
      throw refusal(
          Reason.UNSUPPORTED_FORMAT,
          name,
          format
              + " photos are not supported. Export it as JPEG, or convert it with ImageMagick:"
              + " magick PHOTO photo.jpg");
    }
    return format;
  }

  static void checkSize(String name, int width, int height) {
    if (width < 1 || height < 1) {
      throw refusal(Reason.UNREADABLE, name, "its size is given as " + width + "×" + height + ".");
    }
    if ((long) width * height > MAX_PIXELS) {
      throw refusal(
          Reason.TOO_LARGE,
          name,
          width + "×" + height + " pixels are over the limit of 120 megapixels. Shrink it.");
    }
  }

  private static void checkLength(String name, long length) {
    if (length > MAX_BYTES) {
      throw refusal(Reason.TOO_LARGE, name, "the file is over the limit of 200 MB. Shrink it.");
    }
  }

  private static PhotoException refusal(Reason reason, String name, String why) {
    return new PhotoException(reason, "Cannot read " + name + ": " + why);
  }

  // Image readers answer damaged input with unchecked exceptions of every kind, and the PNG reader
  // wraps even a lack of memory.
  private static PhotoException damaged(String name, PhotoFormat format, Exception cause) {
    if (cause.getCause() instanceof OutOfMemoryError error) {
      throw error;
    }
    String why = "the " + format + " file is truncated or damaged. Copy or download it again.";
    return new PhotoException(Reason.UNREADABLE, "Cannot read " + name + ": " + why, cause);
  }
}
