package org.likeness.photo;

import java.awt.image.BufferedImage;
import java.io.InputStream;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.likeness.error.PhotoException;
import org.likeness.image.GrayImage;
import org.likeness.image.Point;
import org.likeness.image.Similarity;

/**
 * An upright photo. Immutable, and safe to share between threads.
 *
 * <p>Recognition needs only luma, so a photo holds one byte a pixel and the bytes of its file. Its
 * colours are decoded when they are first asked for. Transparent parts count as white.
 *
 * <p>Every way to make one throws {@link PhotoException} for a file that is damaged, in a format
 * that cannot be read, or past the limits in {@link EncodedPhoto}.
 */
public final class Photo {
  private final Luma luma;
  private final Colours colours;
  private SoftReference<@Nullable RgbImage> decoded = new SoftReference<>(null);

  Photo(GrayImage gray, Colours colours) {
    this(new Luma.Decoded(gray), colours);
  }

  Photo(Luma luma, Colours colours) {
    this.luma = luma;
    this.colours = colours;
  }

  /** Reads a JPEG, PNG, WebP, TIFF, BMP, GIF or PNM file, whatever its name. */
  public static Photo read(Path file) {
    return EncodedPhoto.read(file).decode();
  }

  /** Reads the bytes of a photo file, which are copied. */
  public static Photo read(byte[] bytes) {
    return EncodedPhoto.of(bytes.clone()).decode();
  }

  /** Reads a photo file from a stream, to its end. The stream stays open. */
  public static Photo read(InputStream stream) {
    return EncodedPhoto.read(stream).decode();
  }

  /** A photo of these grey pixels, which are not copied. */
  public static Photo of(GrayImage gray) {
    return new Photo(gray, () -> RgbImage.of(gray));
  }

  /** A photo of these colour pixels, which are not copied. */
  public static Photo of(RgbImage rgb) {
    return new Photo(rgb.gray(), () -> rgb);
  }

  /** A photo of a copy of this image. */
  public static Photo of(BufferedImage image) {
    EncodedPhoto.checkSize("the image", image.getWidth(), image.getHeight());
    return of(new ImageRows(image).rgb());
  }

  /** A photo of a copy of this frame, so that the camera can reuse its buffer. */
  public static Photo of(CameraFrame frame) {
    return frame.toPhoto();
  }

  /** The width in pixels. */
  public int width() {
    return luma.width();
  }

  /** The height in pixels. */
  public int height() {
    return luma.height();
  }

  /** The photo's luma. Do not write to it. For a part of it, {@link #window} may be much faster. */
  public GrayImage gray() {
    return luma.whole();
  }

  /**
   * As {@link GrayImage#window} of {@link #gray}, but of a large JPEG file it decodes only that
   * part. If the corner and the factor are multiples of four, it reads only the lowest frequencies,
   * and of eight, only the blocks' means.
   */
  public GrayImage window(int left, int top, int columns, int rows, int factor) {
    return luma.window(left, top, columns, rows, factor);
  }

  /**
   * Whether pixels are decoded on demand, so that a {@link #window} costs less than {@link #gray}.
   */
  public boolean isLazy() {
    return luma.isLazy();
  }

  /** The photo's sRGB pixels, decoded once and kept while memory allows. Do not write to them. */
  public synchronized RgbImage rgb() {
    RgbImage rgb = decoded.get();
    if (rgb == null) {
      rgb = colours.whole();
      decoded = new SoftReference<>(rgb);
    }
    return rgb;
  }

  /**
   * As {@link RgbImage#crop} of {@link #rgb}, but of a large JPEG file it decodes only that part.
   */
  public RgbImage crop(Similarity toPhoto, int columns, int rows) {
    int factor = Integer.highestOneBit(Math.max(1, (int) toPhoto.scale()));
    int grid = Colours.GRID;
    Point middle = toPhoto.apply(new Point(columns / 2.0, rows / 2.0));
    double reach = toPhoto.scale() * Math.hypot(columns, rows) / 2 + 2 * factor;
    int left = (int) Math.floor((middle.x() - reach) / grid) * grid;
    int top = (int) Math.floor((middle.y() - reach) / grid) * grid;
    int side = Math.ceilDiv((int) (2 * reach) + 2 * grid, factor * grid) * grid;
    Similarity toWindow = new Similarity(factor, 0, left, top).inverse();
    return colours
        .window(left, top, side, side, factor)
        .map(window -> window.crop(toPhoto.then(toWindow), columns, rows))
        .orElseGet(() -> rgb().crop(toPhoto, columns, rows));
  }

  /** As {@link RgbImage#window} of {@link #rgb}, with the saving of {@link #crop}. */
  public RgbImage colourWindow(int left, int top, int columns, int rows, int factor) {
    return isLazy()
        ? crop(new Similarity(factor, 0, left, top), columns, rows)
        : rgb().window(left, top, columns, rows, factor);
  }

  /** A new sRGB image of the photo. */
  public BufferedImage toImage() {
    return rgb().toImage();
  }

  /** This photo turned clockwise by a multiple of 90 degrees, as a camera on its side needs. */
  public Photo rotated(int degrees) {
    Orientation turn = Orientation.clockwise(degrees);
    return new Photo(turn.apply(gray()), () -> turn.apply(rgb()));
  }
}
