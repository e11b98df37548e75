package org.likeness.photo;

import java.util.Arrays;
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
    byte[] luma = new byte[width * height];
    for (int y = 0; y < height; y++) {
      System.arraycopy(data, y * stride, luma, y * width, width);
    }
    GrayImage gray = new GrayImage(width, height, luma);
    if (!layout.isYuv()) {
      return Photo.of(gray);
    }
    byte[] chroma = Arrays.copyOfRange(data, stride * height, data.length);
    return new Photo(gray, () -> coloured(gray, chroma));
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

  private RgbImage coloured(GrayImage gray, byte[] chroma) {
    int half = Math.ceilDiv(stride, 2);
    int step = layout == Layout.I420 ? 1 : 2;
    int second = layout == Layout.I420 ? half * Math.ceilDiv(height, 2) : 1;
    int blue = layout == Layout.NV21 ? second : 0;
    byte[] rgb = new byte[3 * width * height];
    for (int y = 0, to = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int at = (y / 2 * half + x / 2) * step;
        int u = (chroma[at + blue] & 0xff) - 128;
        int v = (chroma[at + second - blue] & 0xff) - 128;
        int luma = gray.at(x, y);
        rgb[to++] = level(luma + 1.402f * v);
        rgb[to++] = level(luma - 0.344136f * u - 0.714136f * v);
        rgb[to++] = level(luma + 1.772f * u);
      }
    }
    return new RgbImage(width, height, rgb);
  }

  private static byte level(float value) {
    return (byte) Math.clamp(Math.round(value), 0, 255);
  }
}
