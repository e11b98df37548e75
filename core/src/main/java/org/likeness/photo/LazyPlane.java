package org.likeness.photo;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.likeness.image.GrayImage;
import org.likeness.photo.jpeg.IndexedPlane;

/**
 * The luma, or one chroma plane, of a large JPEG file. Faces are searched at a reduced size, and
 * cover little of most photos, so most of its pixels are never needed. Its sides are multiples of
 * four.
 */
final class LazyPlane implements Luma {
  private final IndexedPlane stored;
  private final Orientation orientation;
  private @Nullable GrayImage whole;

  LazyPlane(IndexedPlane stored, Orientation orientation) {
    this.stored = stored;
    this.orientation = orientation;
  }

  @Override
  public int width() {
    return orientation.swap() ? stored.height() : stored.width();
  }

  @Override
  public int height() {
    return orientation.swap() ? stored.width() : stored.height();
  }

  @Override
  public boolean isLazy() {
    return true;
  }

  @Override
  public synchronized GrayImage whole() {
    if (whole == null) {
      whole = region(0, 0, width(), height(), 1);
    }
    return whole;
  }

  @Override
  public GrayImage window(int left, int top, int columns, int rows, int factor) {
    int unit =
        (left | top | factor | width() | height()) % 8 == 0
            ? 8
            : (left | top | factor) % 4 == 0 ? 4 : 1;
    int x = Math.clamp(left / unit, 0, width() / unit - 1);
    int y = Math.clamp(top / unit, 0, height() / unit - 1);
    int across = Math.clamp((left + (long) columns * factor) / unit - x, 1, width() / unit - x);
    int down = Math.clamp((top + (long) rows * factor) / unit - y, 1, height() / unit - y);
    return region(x, y, across, down, unit)
        .window(left / unit - x, top / unit - y, columns, rows, factor / unit);
  }

  /** An upright rectangle of the plane at 1/{@code unit} of its size. */
  private GrayImage region(int left, int top, int across, int down, int unit) {
    boolean swap = orientation.swap();
    int x = swap ? top : left;
    int y = swap ? left : top;
    int width = swap ? down : across;
    int height = swap ? across : down;
    try {
      return orientation.apply(
          stored.region(
              orientation.mirrorX() ? stored.width() / unit - x - width : x,
              orientation.mirrorY() ? stored.height() / unit - y - height : y,
              width,
              height,
              unit));
    } catch (IOException e) {
      throw new IllegalStateException("every code was checked when the file was indexed", e);
    }
  }
}
