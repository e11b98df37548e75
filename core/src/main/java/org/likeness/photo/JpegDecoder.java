package org.likeness.photo;

import java.io.IOException;
import java.util.List;
import org.likeness.image.GrayImage;
import org.likeness.photo.jpeg.JpegFile;

/**
 * Decodes the common kinds of JPEG file without ImageIO, which takes longer to start than a
 * comparison takes, and works on colours that recognition never reads.
 */
record JpegDecoder(JpegFile jpeg, byte[] file) implements Decoder {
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
    return jpeg.isProgressive() ? 3 : 1;
  }

  @Override
  public GrayImage gray() throws IOException {
    return jpeg.decode(false).getFirst();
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
