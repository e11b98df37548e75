package org.likeness.photo;

import org.likeness.error.PhotoException;
import org.likeness.image.GrayImage;

/**
 * Raw pixels from a camera or a video decoder. The array is shared, not copied: leave it alone
 * until {@link Photo#of(CameraFrame)} has returned.
 *
 * @param stride the bytes from one row to the next; for YUV, in the luma plane
 */
public record CameraFrame(Layout layout, int width, int height, int stride, byte[] data) {
  /** How the pixels lie in memory. YUV is taken as full-range BT.601, as Android gives it. */
  public enum Layout {
    /** One byte a pixel. */
    GRAY(1),
    /** Red, green, blue. */
    RGB(3),
    /** Blue, green, red: OpenCV's order. */
    BGR(3),
    /** Red, green, blue and a byte that is ignored. */
    RGBA(4),
    /** Blue, green, red and a byte that is ignored. */
    BGRA(4),
    /** A luma plane, then V and U interleaved at half the size: Android's preview format. */
    NV21(1),
    /** A luma plane, then U and V interleaved at half the size. */
    NV12(1),
    /** A luma plane, then a U and a V plane, each with half the size and half the stride. */
    I420(1);

    private final int bytes;

    Layout(int bytes) {
      this.bytes = bytes;
    }

    private boolean isYuv() {
      return this == NV21 || this == NV12 || this == I420;
    }
  }

  /** Checks that the data holds a frame of this size. */
  public CameraFrame {
    EncodedPhoto.checkSize("the frame", width, height);
    long row = (long) width * layout.bytes;
    long needed =
        layout.isYuv()
            ? (long) stride * height + 2L * Math.ceilDiv(stride, 2) * Math.ceilDiv(height, 2)
            : (long) stride * (height - 1) + row;
    if (stride < row || data.length < needed) {
      throw new PhotoException(
          PhotoException.Reason.UNREADABLE,
          "%s bytes with a stride of %s do not hold a %s×%s %s frame."
              .formatted(data.length, stride, width, height, layout));
    }
  }

  /** A frame with no gaps between its rows. */
  public CameraFrame(Layout layout, int width, int height, byte[] data) {
    this(layout, width, height, width * layout.bytes, data);
  }

  Photo toPhoto() {
    if (layout.bytes > 1) {
      return Photo.of(interleaved());
    }
    GrayImage luma = plane(0, width, height, 1, stride);
    if (!layout.isYuv()) {
      return Photo.of(luma);
    }
    int columns = Math.ceilDiv(width, 2);
    int rows = Math.ceilDiv(height, 2);
    int half = Math.ceilDiv(stride, 2);
    int step = layout == Layout.I420 ? 1 : 2;
    int start = stride * height;
    GrayImage first = plane(start, columns, rows, step, step * half);
    GrayImage second =
        plane(start + (layout == Layout.I420 ? half * rows : 1), columns, rows, step, step * half);
    return layout == Layout.NV21
        ? new Photo(luma, () -> YCbCr.toRgb(luma, second, first))
        : new Photo(luma, () -> YCbCr.toRgb(luma, first, second));
  }

  private GrayImage plane(int start, int columns, int rows, int step, int rowStep) {
    byte[] pixels = new byte[columns * rows];
    for (int y = 0; y < rows; y++) {
      for (int x = 0; x < columns; x++) {
        pixels[y * columns + x] = data[start + y * rowStep + x * step];
      }
    }
    return new GrayImage(columns, rows, pixels);
  }

  private RgbImage interleaved() {
    int red = layout == Layout.BGR || layout == Layout.BGRA ? 2 : 0;
    byte[] rgb = new byte[3 * width * height];
    for (int y = 0, to = 0; y < height; y++) {
      for (int x = 0, from = y * stride; x < width; x++, from += layout.bytes) {
        rgb[to++] = data[from + red];
        rgb[to++] = data[from + 1];
        rgb[to++] = data[from + 2 - red];
      }
    }
    return new RgbImage(width, height, rgb);
  }
}
