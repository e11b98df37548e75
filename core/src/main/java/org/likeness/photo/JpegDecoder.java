package org.likeness.photo;

import java.io.IOException;
import java.util.List;
import org.likeness.image.GrayImage;
import org.likeness.photo.jpeg.IndexedLuma;
import org.likeness.photo.jpeg.JpegFile;

/**
 * Decodes the common kinds of JPEG file without ImageIO, which takes longer to start than a
 * comparison takes, and works on colours that recognition never reads.
 */
record JpegDecoder(JpegFile jpeg, byte[] file) implements Decoder {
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
    boolean lazy = (long) width() * height() >= LAZY_PIXELS && (width() | height()) % 4 == 0;
    IndexedLuma index = lazy ? jpeg.index() : null;
    return index == null
        ? new Luma.Decoded(orientation.apply(jpeg.decode(false).getFirst()))
        : new LazyLuma(index, orientation);
  }

  @Override
  public RgbImage rgb() throws IOException {
    if (jpeg.hasProfile()) {
      return ImageIoDecoder.of(PhotoFormat.JPEG, file).rgb();
    }
    List<GrayImage> planes = jpeg.decode(true);
    return planes.size() == 1
        ? RgbImage.of(planes.getFirst())
        : YCbCr.toRgb(planes.get(0), planes.get(1), planes.get(2));
  }
}
