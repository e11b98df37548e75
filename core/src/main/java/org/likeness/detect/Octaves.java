package org.likeness.detect;

import java.util.ArrayList;
import java.util.List;
import org.likeness.image.GrayImage;
import org.likeness.image.Point;
import org.likeness.image.Similarity;
import org.likeness.photo.Photo;

/**
 * A photo at full, half, quarter size and so on, from which it is resampled at any scale. Samples
 * are tones: about the logarithm of the grey level, so that their differences change little with
 * the strength of the light. Outside the photo its edge repeats. Immutable.
 */
public final class Octaves {
  /** Bilinear sampling aliases when samples lie more than this many pixels apart. */
  private static final double WIDEST_STEP = 1.6;

  /** Tones from 0 to 255, for grey levels in quarters. */
  private static final byte[] TONES = new byte[1024];

  static {
    for (int i = 0; i < TONES.length; i++) {
      TONES[i] =
          (byte) Math.round(255 * StrictMath.log1p(i / 96.0) / StrictMath.log1p(1023 / 96.0));
    }
  }

  private final List<GrayImage> images = new ArrayList<>();

  private final Photo photo;

  /** The octave of the first image. Finer ones are cut from the photo, a patch at a time. */
  private final int finest;

  /** Halves a photo again and again. */
  public Octaves(GrayImage photo) {
    this(Photo.of(photo), photo, 0);
  }

  private Octaves(Photo photo, GrayImage first, int finest) {
    this.photo = photo;
    this.finest = finest;
    images.add(first);
    while (Math.min(images.getLast().width(), images.getLast().height()) >= 16) {
      images.add(halved(images.getLast()));
    }
  }

  /** For a search from this eye distance up, which may spare decoding a large photo whole. */
  static Octaves of(Photo photo, double eyes) {
    int octave = Math.min(3, Math.getExponent(eyes / Channels.EYES / WIDEST_STEP) + 1);
    if (!photo.isLazy() || octave < 2) {
      return new Octaves(photo.gray());
    }
    GrayImage first =
        photo.window(0, 0, photo.width() >> octave, photo.height() >> octave, 1 << octave);
    return new Octaves(photo, first, octave);
  }

  /** The photo's width. */
  public int width() {
    return photo.width();
  }

  /** The photo's height. */
  public int height() {
    return photo.height();
  }

  /** The tones of a square patch, row by row. {@code toPhoto} says where its pixels lie. */
  public int[] patch(Similarity toPhoto, int side) {
    int octave = octave(toPhoto.scale());
    if (octave >= finest) {
      return patch(images.get(octave - finest), octave, toPhoto, side);
    }
    int factor = 1 << octave;
    Point middle = toPhoto.apply(new Point(side / 2.0, side / 2.0));
    int reach = (int) (side * (Math.abs(toPhoto.a()) + Math.abs(toPhoto.b())) / 2 / factor) + 3;
    int left = ((int) Math.floor(middle.x() / factor) - reach) * factor;
    int top = ((int) Math.floor(middle.y() / factor) - reach) * factor;
    GrayImage part = photo.window(left, top, 2 * reach + 1, 2 * reach + 1, factor);
    return patch(part, octave, toPhoto.then(new Similarity(1, 0, -left, -top)), side);
  }

  private static int[] patch(GrayImage image, int octave, Similarity toPhoto, int side) {
    byte[] pixels = image.pixels();
    int width = image.width();
    int right = Math.min(1, width - 1);
    int below = image.height() > 1 ? width : 0;
    long lastX = last(width);
    long lastY = last(image.height());
    long a = Math.round(Math.scalb(toPhoto.a(), 16 - octave));
    long b = Math.round(Math.scalb(toPhoto.b(), 16 - octave));
    Point first = toPhoto.apply(new Point(0.5, 0.5));
    long left = fixed(first.x(), octave);
    long top = fixed(first.y(), octave);
    long reach = side * (Math.abs(a) + Math.abs(b)) / 2 + (1 << 16);
    long middleX = left + (side - 1) * (a - b) / 2;
    long middleY = top + (side - 1) * (a + b) / 2;
    boolean inside =
        Math.min(middleX, lastX - middleX) > reach && Math.min(middleY, lastY - middleY) > reach;
    int[] tones = new int[side * side];
    for (int row = 0; row < side; row++) {
      long x = left - row * b;
      long y = top + row * a;
      for (int i = row * side; i < (row + 1) * side; i++, x += a, y += b) {
        long u = inside ? x : Math.max(0, Math.min(x, lastX));
        long v = inside ? y : Math.max(0, Math.min(y, lastY));
        int at = (int) (v >> 16) * width + (int) (u >> 16);
        int across = ((int) u >> 8) & 0xff;
        int upper = blend(pixels[at], pixels[at + right], across);
        int lower = blend(pixels[at + below], pixels[at + below + right], across);
        tones[i] = tone(upper, lower, ((int) v >> 8) & 0xff);
      }
    }
    return tones;
  }

  /** Fills the start of {@code out} with an upright grid of seven-bit tones. */
  void grid(Point first, double step, int columns, int rows, byte[] out) {
    int octave = octave(step);
    GrayImage image = images.get(octave - finest);
    byte[] pixels = image.pixels();
    int below = image.height() > 1 ? image.width() : 0;
    // Each column's place in a line of the source, with 8 bits of fraction.
    int[] places = new int[columns];
    long start = Math.clamp(fixed(first.x(), octave), 0, last(image.width())) >> 16;
    for (int column = 0; column < columns; column++) {
      long x = Math.clamp(fixed(first.x() + column * step, octave), 0, last(image.width()));
      places[column] = (int) ((x >> 8) - (start << 8));
    }
    int reach = (places[columns - 1] >> 8) + 2;
    byte[] line = new byte[Character.BYTES * reach];
    int length = Math.min(reach, image.width());
    long previous = -1;
    for (int row = 0; row < rows; row++) {
      long y = Math.clamp(fixed(first.y() + row * step, octave), 0, last(image.height()));
      if (y == previous) {
        System.arraycopy(out, (row - 1) * columns, out, row * columns, columns);
      } else {
        int upper = (int) ((y >> 16) * image.width() + start);
        blendLines(pixels, upper, upper + below, (int) (y >> 8) & 0xff, line, length);
        tones(line, places, out, row * columns);
      }
      previous = y;
    }
  }

  /** Fills {@code line} with 16-bit levels. */
  private static void blendLines(
      byte[] pixels, int upper, int lower, int share, byte[] line, int length) {
    int x = 0;
    for (; x + 4 <= length; x += 4) {
      long four =
          Words.widened(pixels, upper + x) * (256 - share)
              + Words.widened(pixels, lower + x) * share;
      Words.set(line, Character.BYTES * x, four);
    }
    for (; x < length; x++) {
      int level = blend(pixels[upper + x], pixels[lower + x], share);
      line[2 * x] = (byte) level;
      line[2 * x + 1] = (byte) (level >> 8);
    }
  }

  private static void tones(byte[] line, int[] places, byte[] out, int at) {
    for (int column = 0; column < places.length; column++) {
      int pair = Words.half(line, Character.BYTES * (places[column] >> 8));
      out[at + column] = (byte) (tone(pair & 0xffff, pair >>> 16, places[column] & 0xff) >> 1);
    }
  }

  private int octave(double step) {
    return Math.clamp(Math.getExponent(step / WIDEST_STEP) + 1, 0, finest + images.size() - 1);
  }

  /** A position in the photo as a pixel index of an octave, with 16 bits of fraction. */
  private static long fixed(double position, int octave) {
    return Math.round(position * (65536.0 / (1 << octave))) - (1 << 15);
  }

  private static long last(int size) {
    return Math.max(0, ((size - 1L) << 16) - 1);
  }

  private static int blend(byte left, byte right, int share) {
    return ((left & 0xff) << 8) + ((right & 0xff) - (left & 0xff)) * share;
  }

  private static int tone(int upper, int lower, int share) {
    return TONES[(((upper << 8) + (lower - upper) * share) >> 14) & 1023] & 0xff;
  }

  private static GrayImage halved(GrayImage image) {
    int width = image.width() / 2;
    int height = image.height() / 2;
    byte[] in = image.pixels();
    byte[] out = new byte[width * height];
    for (int y = 0; y < height; y++) {
      int upper = 2 * y * image.width();
      int lower = upper + image.width();
      for (int next = 0; next < width; next += 4) {
        int x = Math.min(next, width - 4);
        Words.setHalved(
            out, y * width + x, Words.get(in, upper + 2 * x), Words.get(in, lower + 2 * x));
      }
    }
    return new GrayImage(width, height, out);
  }
}
