package org.likeness.photo.jpeg;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.likeness.image.GrayImage;

/** One component while it is decoded. One that is not wanted keeps nothing. Not thread-safe. */
final class Channel {
  final Frame.Component component;

  /** Its index among the frame's components. */
  final int place;

  final boolean wanted;
  final int width;
  final int height;

  /** Blocks in a row, with those that only fill the last unit. */
  final int blocksAcross;

  final int blocks;

  /** Of a progressive frame: 64 for each block, in zigzag order. */
  final short[] coefficients;

  /** The quantisation table, once a scan has begun. */
  int[] steps = new int[0];

  /** The last DC coefficient. */
  int predictor;

  private final byte[] pixels;
  private final byte[] strip;
  private @Nullable InverseDct transform;

  Channel(Frame frame, int place, boolean wanted) {
    this.place = place;
    component = frame.components().get(place);
    this.wanted = wanted;
    width = Math.ceilDiv(frame.width() * component.across(), frame.across());
    height = Math.ceilDiv(frame.height() * component.down(), frame.down());
    blocksAcross = frame.unitsAcross() * component.across();
    blocks = blocksAcross * frame.unitsDown() * component.down();
    coefficients = new short[wanted && frame.progressive() ? 64 * blocks : 0];
    pixels = new byte[wanted ? width * height : 0];
    strip = new byte[wanted ? 64 * blocksAcross * component.down() : 0];
  }

  /** Takes the quantisation table that is in force at the component's first scan. */
  void begin(int @Nullable [] steps) throws IOException {
    if (steps == null) {
      throw new IOException("a quantisation table is missing");
    }
    this.steps = steps;
    if (wanted && transform == null) {
      transform = new InverseDct(steps);
    }
  }

  InverseDct transform() throws IOException {
    if (transform == null) {
      throw new IOException("a component has no scan");
    }
    return transform;
  }

  /** Ends the block that {@link #transform} holds, in a row of the current strip. */
  void finishBlock(int column, int rowInStrip) throws IOException {
    transform().finish(strip, 64 * blocksAcross * rowInStrip + 8 * column, 8 * blocksAcross);
  }

  /** Copies what lies inside the image from the strip, which holds these rows of blocks. */
  void finishStrip(int firstRow, int rows) {
    for (int y = 0; wanted && y < Math.min(8 * rows, height - 8 * firstRow); y++) {
      System.arraycopy(strip, 8 * blocksAcross * y, pixels, (8 * firstRow + y) * width, width);
    }
  }

  /** The pixels, after the last scan. */
  GrayImage image() throws IOException {
    InverseDct block = transform();
    for (int row = 0; coefficients.length > 0 && 8 * row < height; row++) {
      for (int column = 0; column < blocksAcross; column++) {
        addBlock(block, 64 * (row * blocksAcross + column));
        finishBlock(column, 0);
      }
      finishStrip(row, 1);
    }
    return new GrayImage(width, height, pixels);
  }

  private void addBlock(InverseDct block, int at) {
    for (int k = 0; k < 64; k++) {
      if (coefficients[at + k] != 0) {
        block.add(k, coefficients[at + k]);
      }
    }
  }
}
