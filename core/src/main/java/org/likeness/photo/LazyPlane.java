package org.likeness.photo;

import java.io.IOException;
import java.util.Optional;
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
  private final GrayImage quarter;
  private @Nullable GrayImage whole;

  LazyPlane(IndexedPlane stored, Orientation orientation) {
    this.stored = stored;
    this.orientation = orientation;
    quarter = orientation.apply(stored.quarter());
  }

  @Override
  public int width() {
    return 4 * quarter.width();
  }

  @Override
  public int height() {
    return 4 * quarter.height();
  }

  @Override
  public Optional<GrayImage> quarter() {
    return Optional.of(quarter);
  }

  @Override
  public synchronized GrayImage whole() {
    if (whole == null) {
      whole = region(0, 0, width(), height());
    }
    return whole;
  }

  @Override
  public GrayImage window(int left, int top, int columns, int rows, int factor) {
    if ((left | top | factor) % 4 == 0) {
      return quarter.window(left / 4, top / 4, columns, rows, factor / 4);
    }
    int x = Math.clamp(left, 0, width() - 1);
    int y = Math.clamp(top, 0, height() - 1);
    int across = Math.clamp(left + (long) columns * factor - x, 1, width() - x);
    int down = Math.clamp(top + (long) rows * factor - y, 1, height() - y);
    return region(x, y, across, down).window(left - x, top - y, columns, rows, factor);
  }

  private GrayImage region(int left, int top, int across, int down) {
    boolean swap = orientation.swap();
    int x = swap ? top : left;
    int y = swap ? left : top;
    int width = swap ? down : across;
    int height = swap ? across : down;
    try {
      return orientation.apply(
          stored.region(
              orientation.mirrorX() ? 4 * stored.quarter().width() - x - width : x,
              orientation.mirrorY() ? 4 * stored.quarter().height() - y - height : y,
              width,
              height));
    } catch (IOException e) {
      throw new IllegalStateException("every code was checked when the file was indexed", e);
    }
  }
}
