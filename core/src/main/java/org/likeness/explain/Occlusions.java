package org.likeness.explain;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.likeness.align.Anchor;
import org.likeness.align.Crop;
import org.likeness.face.FaceImage;
import org.likeness.face.Landmarks;
import org.likeness.image.Grid;
import org.likeness.image.Point;
import org.likeness.image.Similarity;
import org.likeness.photo.Photo;
import org.likeness.photo.RgbImage;
import org.likeness.work.Parallel;

/** An aligned face, and copies of it with one region smoothed away. */
record Occlusions(RgbImage image, @Nullable Landmarks landmarks) {
  private static final Crop HEAD = new Crop(224, 256, 58, new Point(0, 0.35), Anchor.FACE);

  /** Smoothing averages squares of this side. */
  private static final int COARSE = 16;

  /** A region's edge fades over this many pixels, since a sharp one would be a feature itself. */
  private static final float FADE = 10;

  static Occlusions of(FaceImage face) {
    Landmarks landmarks = face.landmarks();
    if (landmarks == null) {
      return new Occlusions(RgbImage.of(HEAD.of(face).toGray()), null);
    }
    Similarity toPhoto = HEAD.toPhoto(landmarks);
    return new Occlusions(
        face.photo().rgb().crop(toPhoto, HEAD.width(), HEAD.height()),
        landmarks.moved(toPhoto.inverse()));
  }

  List<FaceImage> wholeThenEach(Grid grid) {
    RgbImage smooth =
        image
            .window(0, 0, image.width() / COARSE, image.height() / COARSE, COARSE)
            .crop(new Similarity(1.0 / COARSE, 0, 0, 0), image.width(), image.height());
    return Parallel.map(
        1 + grid.size(),
        i ->
            new FaceImage(
                Photo.of(
                    i == 0
                        ? image
                        : without(grid.cell(i - 1, image.width(), image.height()), smooth)),
                landmarks));
  }

  private RgbImage without(Grid.Cell cell, RgbImage smooth) {
    byte[] pixels = image.pixels().clone();
    for (int y = 0; y < image.height(); y++) {
      float down = cover(y, cell.top(), cell.height());
      for (int at = 0; down > 0 && at < 3 * image.width(); at++) {
        int i = 3 * y * image.width() + at;
        float share = down * cover(at / 3, cell.left(), cell.width());
        pixels[i] =
            (byte)
                Math.round((1 - share) * (pixels[i] & 0xff) + share * (smooth.pixels()[i] & 0xff));
      }
    }
    return new RgbImage(image.width(), image.height(), pixels);
  }

  private static float cover(int place, int start, int length) {
    return Math.clamp(0.5f + Math.min(place - start, start + length - place) / FADE, 0, 1);
  }
}
