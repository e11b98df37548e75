package org.likeness.photo;

import java.io.IOException;
import java.util.List;
import org.likeness.photo.jpeg.IndexedPlane;
import org.likeness.photo.jpeg.JpegFile;

/**
 * Decodes the common kinds of JPEG file without ImageIO, which takes longer to start than a
 * comparison takes, and works on colours that recognition never reads.
 */
record JpegDecoder(JpegFile jpeg) implements Decoder {
  /** From this size on, the detector's first pass needs no more than a quarter of the width. */
  private static final int LAZY_PIXELS = 4_000_000;

  @Override
  public int width() {
    return jpeg.width();
  }

  @Override
  public int height() {
    return jpeg.height();
  }

  @Override
  public int bytesPerPixel() {
    return jpeg.isProgressive() ? 3 : 2;
  }

  @Override
  public Luma luma(Orientation orientation) throws IOException {
    List<IndexedPlane> index = isLarge() ? jpeg.index(false) : List.of();
    return index.isEmpty()
        ? new Luma.Decoded(orientation.apply(jpeg.decode(false).getFirst()))
        : new LazyPlane(index.getFirst(), orientation);
  }

  @Override
  public Colours colours(Orientation orientation) {
    return new JpegColours(jpeg, orientation, isLarge());
  }

  private boolean isLarge() {
    return (long) width() * height() >= LAZY_PIXELS;
  }
}
