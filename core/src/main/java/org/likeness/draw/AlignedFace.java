package org.likeness.draw;

import java.awt.image.BufferedImage;
import org.likeness.align.Anchor;
import org.likeness.align.Crop;
import org.likeness.face.Landmarks;
import org.likeness.image.Point;
import org.likeness.photo.Photo;

/** Upright colour crops of faces, for people to look at and for other tools. Thread-safe. */
public final class AlignedFace {
  /** The eyes lie at 40% of the height, and the frame holds hair and chin. */
  private static final Crop HEAD = new Crop(224, 224, 64, new Point(0, 0.35), Anchor.FACE);

  private AlignedFace() {}

  /** A face at 224×224 pixels, with its eyes level and about 64 pixels apart. */
  public static BufferedImage of(Photo photo, Landmarks landmarks) {
    return photo.crop(HEAD.toPhoto(landmarks), HEAD.width(), HEAD.height()).toImage();
  }
}
