package org.likeness.photo.jpeg;

import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Decodes a Huffman code by looking up its first bits. Thread-safe but for {@link #leaps}.
 *
 * <p>A symbol is a run of zeros and the size of the value that follows the code. An entry holds,
 * from its lowest byte up: the bits of code and value together, the size, the run, and how far the
 * symbol moves through a sequential block, which is 64 for the end of the block.
 */
final class HuffmanTable {
  private static final int QUICK_BITS = 10;

  private final int[] quick = new int[1 << QUICK_BITS];
  private final int[] entries = new int[256];

  /** For each length: the first code that is longer, and what takes a code to its entry. */
  private final int[] limits = new int[17];

  private final int[] offsets = new int[17];

  private char @Nullable [] leaps;

  /** Takes how many codes there are of each length from 1 to 16, and their symbols. */
  HuffmanTable(short[] counts, short[] symbols) throws IOException {
    for (int length = 1, code = 0, index = 0; length <= 16; length++, code *= 2) {
      offsets[length] = index - code;
      limits[length] = code + counts[length - 1];
      if (limits[length] > 1 << length || symbols.length > entries.length) {
        throw new IOException("impossible Huffman table");
      }
      for (; code < limits[length]; code++, index++) {
        int symbol = symbols[index];
        int size = symbol & 15;
        int run = symbol >> 4;
        int step = size == 0 && run != 15 ? 64 : run + 1;
        entries[index] = step << 24 | run << 16 | size << 8 | (length + size);
        int spare = QUICK_BITS - length;
        if (spare >= 0) {
          Arrays.fill(quick, code << spare, (code + 1) << spare, entries[index]);
        }
      }
    }
  }

  /** The entry of the code in the highest bits of {@code window}. */
  int entry(long window) throws IOException {
    int entry = entryOrZero(window);
    if (entry == 0) {
      throw new IOException("unknown Huffman code");
    }
    return entry;
  }

  private int entryOrZero(long window) {
    int entry = quick[(int) (window >>> (64 - QUICK_BITS))];
    return entry != 0 ? entry : longEntry(window);
  }

  /**
   * For each value of the first bits, all the symbols whose codes they hold, up to the end of a
   * block: their steps × 256 + their bits. Where not even one fits, the steps are 63. The table is
   * as large as pays for a file of this length.
   */
  char[] leaps(int fileLength) {
    if (leaps == null) {
      leaps = leapsOf(fileLength > 200_000 ? 13 : 6);
    }
    return leaps;
  }

  private char[] leapsOf(int width) {
    char[] table = new char[1 << width];
    for (int first = 0; first < table.length; first++) {
      int used = 0;
      int steps = 0;
      while (used < width && steps < 64) {
        int entry = entryOrZero((long) first << (64 - width + used));
        if (entry == 0
            || used + bits(entry) - size(entry) > width
            || steps + step(entry) % 64 > 62) {
          break;
        }
        used += bits(entry);
        steps += step(entry);
      }
      table[first] = (char) (used == 0 ? 63 << 8 : steps << 8 | used);
    }
    return table;
  }

  private int longEntry(long window) {
    for (int length = QUICK_BITS + 1; length <= 16; length++) {
      int code = (int) (window >>> (64 - length));
      if (code < limits[length]) {
        return entries[code + offsets[length]];
      }
    }
    return 0;
  }

  static int bits(int entry) {
    return entry & 0xff;
  }

  static int size(int entry) {
    return (entry >> 8) & 0xff;
  }

  static int run(int entry) {
    return (entry >> 16) & 0xff;
  }

  static int step(int entry) {
    return entry >> 24;
  }

  /** The value after the code at the top of {@code window}. A leading 0 makes it negative. */
  static int value(int entry, long window) {
    int size = entry >> 8;
    // Shifts read only the low six bits of their distance, so the entry's bytes need no masks.
    long bits = window << (entry - size);
    long negative = ~bits >> 63;
    long magnitude = (bits ^ negative) >>> 1 >>> ~size;
    return (int) ((magnitude ^ negative) - negative);
  }
}
