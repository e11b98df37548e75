package org.likeness.photo.jpeg;

import java.io.EOFException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Walks the marker segments of a JPEG file, and reads the current one. Not thread-safe. */
public final class Segments {
  /** The marker that starts a scan. */
  public static final int SCAN = 0xda;

  /** The marker that ends the image. */
  public static final int END = 0xd9;

  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private final byte[] file;
  private int at;
  private int end;

  /** Starts before the first segment. */
  public Segments(byte[] file) {
    this.file = file;
    end = 2;
  }

  /** Moves to the next segment, past any coded data, and returns its marker or -1 at the end. */
  public int next() throws EOFException {
    for (int i = nextFf(file, end); i + 1 < file.length; i = nextFf(file, i + 1)) {
      int marker = file[i + 1] & 0xff;
      if (marker == END) {
        return END;
      }
      if (marker >= 0xc0 && marker != 0xff && (marker < 0xd0 || marker > 0xd8)) {
        at = i + 2;
        end = file.length;
        end = i + 2 + Math.max(2, word());
        if (end > file.length) {
          throw new EOFException();
        }
        return marker;
      }
    }
    return -1;
  }

  /** Where in the file the segment's next byte lies. */
  public int position() {
    return at;
  }

  /** Whether the rest of the segment starts with this text. */
  public boolean startsWith(String text) {
    return new String(file, at, Math.min(text.length(), end - at), StandardCharsets.ISO_8859_1)
        .equals(text);
  }

  int remaining() {
    return end - at;
  }

  int octet() throws EOFException {
    if (at >= end) {
      throw new EOFException();
    }
    return file[at++] & 0xff;
  }

  int word() throws EOFException {
    return octet() << 8 | octet();
  }

  /** Spares {@link #next} the search through coded data that has been read. */
  void skipTo(int position) {
    end = position;
  }

  /** The index of the next 0xFF, or the length. Looks at eight bytes at a time. */
  static int nextFf(byte[] bytes, int from) {
    int i = from;
    for (; i + 8 <= bytes.length; i += 8) {
      long eight = (long) LONGS.get(bytes, i);
      long found = (~eight - 0x0101010101010101L) & eight & 0x8080808080808080L;
      if (found != 0) {
        return i + Long.numberOfTrailingZeros(found) / 8;
      }
    }
    while (i < bytes.length && bytes[i] != -1) {
      i++;
    }
    return i;
  }
}
