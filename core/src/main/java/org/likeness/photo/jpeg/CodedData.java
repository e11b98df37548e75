package org.likeness.photo.jpeg;

import java.io.EOFException;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * The bits of a scan, one restart interval at a time. The interval is first copied without its
 * stuffed bytes, so that reading needs no check for markers. Not thread-safe.
 */
final class CodedData {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

  /** More than the longest unit of blocks takes, so that an overrun is checked once a unit. */
  private static final int SLACK = 16 * 1024;

  /** How many coefficients, in zigzag order, hold the four lowest frequencies. */
  static final int LOWEST = 5;

  private final byte[] file;
  private final byte[] data;
  private int next;
  private int limit;
  private int position;

  CodedData(byte[] file) {
    this(file, new byte[file.length + SLACK]);
  }

  private CodedData(byte[] file, byte[] data) {
    this.file = file;
    this.data = data;
  }

  /** Another reader of the intervals that have been read, to {@link #seek} in. */
  CodedData share() {
    return new CodedData(file, data);
  }

  int position() {
    return position;
  }

  void seek(int to) {
    position = to;
  }

  /** Starts on the interval at this place in the file. */
  void start(int from) {
    position = limit;
    int length = limit / 8;
    next = from;
    while (true) {
      int ff = Segments.nextFf(file, next);
      boolean stuffed = ff + 1 < file.length && file[ff + 1] == 0;
      int count = ff - next + (stuffed ? 1 : 0);
      System.arraycopy(file, next, data, length, count);
      length += count;
      next = stuffed ? ff + 2 : ff;
      if (!stuffed) {
        break;
      }
    }
    limit = 8 * length;
  }

  /** Starts on the next interval, which must have this number. */
  void restart(int number) throws IOException {
    while (next < file.length && file[next] == -1) {
      next++;
    }
    if (next >= file.length || (file[next] & 0xff) != 0xd0 + number % 8) {
      throw new EOFException("a restart marker is missing");
    }
    start(next + 1);
  }

  /** Where in the file the interval ends. */
  int end() {
    return next;
  }

  void checkOverrun() throws EOFException {
    if (position > limit) {
      throw new EOFException("the coded data ends early");
    }
  }

  /** At least the next 57 bits, highest first. */
  long window() {
    return window(position);
  }

  private long window(int at) {
    return (long) LONGS.get(data, at >>> 3) << (at & 7);
  }

  void skip(int count) {
    position += count;
  }

  int bits(int count) {
    int bits = (int) (window() >>> 1 >>> (63 - count));
    position += count;
    return bits;
  }

  int value(HuffmanTable table) throws IOException {
    long window = window();
    int entry = table.entry(window);
    position += HuffmanTable.bits(entry);
    return HuffmanTable.value(entry, window);
  }

  /** Adds the AC coefficients of a sequential block to {@code block}. */
  void readAc(HuffmanTable table, InverseDct block) throws IOException {
    int at = position;
    long window = window(at);
    long rest = window;
    for (int k = 0; k < 63; ) {
      // Looking up in the old window's rest lets the load of the new one run alongside.
      int entry = table.entry(rest);
      k += HuffmanTable.step(entry);
      block.add(k, HuffmanTable.value(entry, window));
      rest = window << entry;
      at += HuffmanTable.bits(entry);
      window = window(at);
    }
    position = at;
  }

  /**
   * Reads a sequential block's AC coefficients below {@link #LOWEST}. The array has one more
   * element, which takes the overshoot.
   */
  void readLowest(HuffmanTable table, int[] lowest) throws IOException {
    lowest[1] = 0;
    lowest[2] = 0;
    lowest[3] = 0;
    lowest[4] = 0;
    int at = position;
    long window = window(at);
    long rest = window;
    int k = 0;
    while (k < LOWEST - 1) {
      int entry = table.entry(rest);
      k += HuffmanTable.step(entry);
      lowest[Math.min(k, LOWEST)] = HuffmanTable.value(entry, window);
      rest = window << entry;
      at += HuffmanTable.bits(entry);
      window = window(at);
    }
    position = at;
  }

  /** Passes over a sequential block's AC coefficients, several at a time. */
  void skipAc(HuffmanTable table) throws IOException {
    char[] leaps = table.leaps(file.length);
    int shift = Long.numberOfLeadingZeros(leaps.length - 1);
    int at = position;
    long rest = window(at);
    for (int k = 0; k < 63; ) {
      int leap = leaps[(int) (rest >>> shift)];
      // A block that reaches its last coefficient has no end symbol, so a leap would overshoot.
      if (k + ((leap >> 8) & 63) >= 63) {
        int entry = table.entry(rest);
        leap = HuffmanTable.step(entry) << 8 | HuffmanTable.bits(entry);
      }
      k += leap >> 8;
      rest = window(at) << leap;
      at += leap & 0xff;
    }
    position = at;
  }
}
