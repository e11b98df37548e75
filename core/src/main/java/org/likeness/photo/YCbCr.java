package org.likeness.photo;

import org.likeness.image.GrayImage;

/** Full-range BT.601, as JPEG files and Android cameras use it. */
final class YCbCr {
  private YCbCr() {}

  /** Joins luma with chroma planes, which may be smaller by whole factors. */
  static RgbImage toRgb(GrayImage luma, GrayImage blue, GrayImage red) {
    int width = luma.width();
    byte[] rgb = new byte[3 * width * luma.height()];
    Enlarged cb = new Enlarged(blue, luma);
    Enlarged cr = new Enlarged(red, luma);
    int[] packed = new int[width];
    for (int y = 0; y < luma.height(); y++) {
      convert(luma.pixels(), y * width, cb.row(y), cr.row(y), packed);
      for (int x = 0, at = 3 * y * width; x < width; x++, at += 3) {
        rgb[at] = (byte) (packed[x] >> 16);
        rgb[at + 1] = (byte) (packed[x] >> 8);
        rgb[at + 2] = (byte) packed[x];
      }
    }
    return new RgbImage(width, luma.height(), rgb);
  }

  // Chroma comes with 8 bits of fraction, and the factors have 12.
  private static void convert(byte[] luma, int from, int[] cb, int[] cr, int[] packed) {
    for (int x = 0; x < packed.length; x++) {
      packed[x] = (luma[from + x] & 0xff) << 20 | 1 << 19;
    }
    for (int x = 0; x < packed.length; x++) {
      int y = packed[x];
      packed[x] =
          level(y + 5743 * cr[x]) << 16
              | level(y - 1410 * cb[x] - 2925 * cr[x]) << 8
              | level(y + 7258 * cb[x]);
    }
  }

  private static int level(int fixed) {
    return Math.min(255, Math.max(0, fixed >> 20));
  }

  /** A chroma plane's rows at the size of luma, interpolated, and centred on zero. */
  private static final class Enlarged {
    private final GrayImage plane;
    private final int across;
    private final int down;
    private final int[] blend;
    private final int[] row;

    Enlarged(GrayImage plane, GrayImage luma) {
      this.plane = plane;
      across = Math.ceilDiv(luma.width(), plane.width());
      down = Math.ceilDiv(luma.height(), plane.height());
      blend = new int[plane.width() + 2];
      row = new int[plane.width() * across];
    }

    int[] row(int y) {
      int width = plane.width();
      byte[] pixels = plane.pixels();
      int place = sixteenths(y, down);
      int upper = Math.max(place >> 4, 0) * width;
      int lower = Math.min((place >> 4) + 1, plane.height() - 1) * width;
      int share = place & 15;
      for (int x = 0; x < width; x++) {
        blend[x + 1] =
            (16 - share) * (pixels[upper + x] & 0xff) + share * (pixels[lower + x] & 0xff) - 2048;
      }
      blend[0] = blend[1];
      blend[width + 1] = blend[width];
      for (int phase = 0; phase < across; phase++) {
        int left = (sixteenths(phase, across) >> 4) + 1;
        int part = sixteenths(phase, across) & 15;
        for (int x = 0; x < width; x++) {
          row[x * across + phase] = (16 - part) * blend[left + x] + part * blend[left + x + 1];
        }
      }
      return row;
    }

    /** Where the middle of a pixel lies in a plane that is {@code factor} times smaller. */
    private static int sixteenths(int position, int factor) {
      return (16 * position + 8) / factor - 8;
    }
  }
}
