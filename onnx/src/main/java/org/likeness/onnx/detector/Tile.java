package org.likeness.onnx.detector;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.likeness.face.Box;
import org.likeness.image.Similarity;
import org.likeness.photo.Photo;
import org.likeness.photo.RgbImage;

/**
 * A part of a shrunken photo that the network sees at once, so that its memory stays bounded.
 * Positions and sizes are in the shrunken pixels. Immutable.
 *
 * @param factor how many of the photo's pixels make one, along each side
 */
record Tile(int left, int top, int width, int height, int factor) {
  /** The largest face that a size of the photo is relied on for. YuNet reaches about 300. */
  static final int LARGEST_FACE = 256;

  private static final int SIDE = 1280;

  /** Tiles that show every face whole, from those that {@code factor} leaves visible upward. */
  static List<Tile> covering(int photoWidth, int photoHeight, int factor) {
    int width = Math.ceilDiv(photoWidth, factor);
    int height = Math.ceilDiv(photoHeight, factor);
    List<Tile> tiles = new ArrayList<>();
    for (int top : starts(height)) {
      for (int left : starts(width)) {
        tiles.add(
            new Tile(
                left, top, Math.min(SIDE, width - left), Math.min(SIDE, height - top), factor));
      }
    }
    if (Math.min(width, height) > LARGEST_FACE) {
      tiles.addAll(covering(photoWidth, photoHeight, 4 * factor));
    }
    return tiles;
  }

  private static List<Integer> starts(int length) {
    return Stream.iterate(
            0, at -> at == 0 || at + LARGEST_FACE < length, at -> at + SIDE - LARGEST_FACE)
        .toList();
  }

  RgbImage of(Photo photo) {
    return photo.colourWindow(left * factor, top * factor, width, height, factor);
  }

  Similarity toPhoto() {
    return new Similarity(factor, 0, left * factor, top * factor);
  }

  /** Whether a face is this tile's to report: two tiles part the strip that they share. */
  boolean owns(Box face, int photoWidth, int photoHeight) {
    return owns(face.center().x(), left, width, photoWidth)
        && owns(face.center().y(), top, height, photoHeight);
  }

  private boolean owns(double position, int start, int length, int photoLength) {
    // Short of half the strip, lest two estimates of one face's middle each fall to the other tile.
    double margin = 0.45 * LARGEST_FACE;
    return (start == 0 || position >= (start + margin) * factor)
        && ((start + length) * factor >= photoLength
            || position <= (start + length - margin) * factor);
  }
}
