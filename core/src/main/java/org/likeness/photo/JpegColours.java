package org.likeness.photo;

import java.awt.color.CMMException;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.ColorConvertOp;
import java.awt.image.DataBufferByte;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.likeness.error.PhotoException;
import org.likeness.image.GrayImage;
import org.likeness.photo.jpeg.IndexedPlane;
import org.likeness.photo.jpeg.JpegFile;

/** The colours of a JPEG file. Of a large one, a window costs an index and its own tiles. */
final class JpegColours implements Colours {
  private final JpegFile jpeg;
  private final Orientation orientation;
  private final boolean large;
  private @Nullable List<LazyPlane> planes;

  JpegColours(JpegFile jpeg, Orientation orientation, boolean large) {
    this.jpeg = jpeg;
    this.orientation = orientation;
    this.large = large;
  }

  @Override
  public RgbImage whole() {
    try {
      return orientation.apply(toSrgb(jpeg.decode(true)));
    } catch (IOException e) {
      throw damaged(e);
    }
  }

  @Override
  public Optional<RgbImage> window(int left, int top, int columns, int rows, int factor) {
    List<LazyPlane> all = planes();
    List<GrayImage> windows = new ArrayList<>();
    for (LazyPlane plane : all) {
      int across = all.getFirst().width() / plane.width();
      int down = all.getFirst().height() / plane.height();
      if (GRID % across != 0 || GRID % down != 0) {
        return Optional.empty();
      }
      windows.add(plane.window(left / across, top / down, columns / across, rows / down, factor));
    }
    return windows.isEmpty() ? Optional.empty() : Optional.of(toSrgb(windows));
  }

  private synchronized List<LazyPlane> planes() {
    try {
      if (planes == null) {
        List<IndexedPlane> indexed = large ? jpeg.index(true) : List.of();
        planes = indexed.stream().map(plane -> new LazyPlane(plane, orientation)).toList();
      }
      return planes;
    } catch (IOException e) {
      throw damaged(e);
    }
  }

  private RgbImage toSrgb(List<GrayImage> images) {
    if (images.size() == 1) {
      return RgbImage.of(images.getFirst());
    }
    RgbImage rgb = YCbCr.toRgb(images.get(0), images.get(1), images.get(2));
    byte[] profile = jpeg.profile();
    return profile.length == 0 ? rgb : converted(rgb, profile);
  }

  private static RgbImage converted(RgbImage rgb, byte[] profile) {
    RgbImage result = new RgbImage(rgb.width(), rgb.height(), new byte[rgb.pixels().length]);
    try {
      ICC_Profile[] chain = {
        ICC_Profile.getInstance(profile), ICC_Profile.getInstance(ColorSpace.CS_sRGB)
      };
      new ColorConvertOp(chain, null).filter(raster(rgb), raster(result));
      return result;
    } catch (IllegalArgumentException | CMMException _) {
      // Viewers ignore a profile that is damaged, or is not for RGB.
      return rgb;
    }
  }

  private static WritableRaster raster(RgbImage rgb) {
    DataBufferByte bytes = new DataBufferByte(rgb.pixels(), rgb.pixels().length);
    return Raster.createInterleavedRaster(
        bytes, rgb.width(), rgb.height(), 3 * rgb.width(), 3, new int[] {0, 1, 2}, null);
  }

  private static PhotoException damaged(IOException cause) {
    return new PhotoException(
        PhotoException.Reason.UNREADABLE,
        "The colours of the JPEG file are damaged. Copy or download it again.",
        cause);
  }
}
