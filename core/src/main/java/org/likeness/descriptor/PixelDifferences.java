package org.likeness.descriptor;

import org.likeness.image.Border;
import org.likeness.image.Grid;
import org.likeness.image.Plane;
import org.likeness.image.Scratch;
import org.likeness.image.Taps;
import org.likeness.kernel.Kernels;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/**
 * How a pixel's difference matrix (PDM) is formed: a column for each neighbour, holding the patch
 * around that neighbour minus a reference. After Low, "Learning Compact Discriminant Local Face
 * Descriptor with VLAD", and Lei, Pietikäinen and Li's DFD. Immutable and thread-safe.
 *
 * @param radius R: patches are 2R + 1 pixels a side
 * @param neighbours D₂: 9 for the pixel and those that touch it, or 16 for rings of eight at 2 and
 *     4 pixels
 * @param ownCenter true to subtract each patch's own centre (CDLFD), false to subtract the patch
 *     around the pixel (DFD)
 * @param signedRoot whether a difference d becomes sign(d)·√|d|; only with {@code ownCenter}
 * @param padding where the zeros begin
 */
public record PixelDifferences(
    int radius, int neighbours, boolean ownCenter, boolean signedRoot, Padding padding) {
  /** What a pixel near an edge sees. */
  public enum Padding {
    /** Zeros outside its cell, as in the paper. */
    CELL,
    /** The neighbouring cells, and zeros outside the image. */
    IMAGE,
    /** Never a zero: the cells leave a margin of the image free. */
    NONE
  }

  /** Checks that the settings go together. */
  public PixelDifferences {
    if (radius < 1 || (neighbours != 9 && neighbours != 16) || (signedRoot && !ownCenter)) {
      throw new IllegalArgumentException(
          "Pixel differences need a positive radius, 9 or 16 neighbours, and own centres for a root");
    }
  }

  /** D₁, the number of rows. A patch's own centre would always be zero, and is left out. */
  public int rows() {
    return (2 * radius + 1) * (2 * radius + 1) - (ownCenter ? 1 : 0);
  }

  /** How far a pixel's matrix reads around it. */
  public int margin() {
    return radius + reach();
  }

  /** The pixels of one cell of an image. */
  public Grid.Cell cell(Grid cells, int index, Plane image) {
    int inset = padding == Padding.NONE ? margin() : 0;
    return cells.cell(
        index, new Grid.Cell(inset, inset, image.width() - 2 * inset, image.height() - 2 * inset));
  }

  /** How far the furthest neighbour is, along an axis. */
  int reach() {
    return neighbours == 9 ? 1 : 4;
  }

  /** The distance between neighbours along an axis. */
  int pitch() {
    return neighbours == 9 ? 1 : 2;
  }

  /** A neighbour's column and row offset. Each ring is read row by row. */
  int[] offset(int neighbour) {
    int inRing = neighbour % 8;
    // A ring leaves out the middle of its three by three places.
    int place = neighbours == 9 ? neighbour : inRing < 4 ? inRing : inRing + 1;
    int distance = neighbours == 9 ? 1 : 2 + 2 * (neighbour / 8);
    return new int[] {(place % 3 - 1) * distance, (place / 3 - 1) * distance};
  }

  /** The difference matrices of one cell's pixels, valid until {@code scratch} is next used. */
  public CellDifferences of(Plane image, Grid.Cell cell, Scratch scratch) {
    int margin = margin();
    Plane tile =
        padding == Padding.CELL
            ? image
                .window(cell.left(), cell.top(), cell.width(), cell.height(), Border.ZERO)
                .padded(margin, Border.ZERO)
            : image.window(
                cell.left() - margin,
                cell.top() - margin,
                cell.width() + 2 * margin,
                cell.height() + 2 * margin,
                Border.ZERO);
    int stride = tile.width();
    int count = Kernels.padded((cell.height() + 2 * reach()) * stride - 2 * radius);
    int[] patch = Taps.square(2 * radius + 1, stride);
    if (!ownCenter) {
      return new CellDifferences(this, cell, tile.values(), patch, stride, count);
    }
    int center = patch.length / 2;
    float[] planes = scratch.floats(Scratch.Slot.DIFFERENCES, rows() * count);
    for (int row = 0; row < rows(); row++) {
      Kernels.ACTIVE.difference(
          tile.values(),
          patch[row < center ? row : row + 1],
          patch[center],
          count,
          signedRoot,
          planes,
          row * count);
    }
    return new CellDifferences(this, cell, planes, Taps.line(rows(), count), stride, count);
  }

  /** Writes the settings. */
  public void write(ModelOutput out) {
    out.integer(radius);
    out.integer(neighbours);
    out.flag(ownCenter);
    out.flag(signedRoot);
    out.text(padding.name());
  }

  /** Reads what {@link #write} wrote. */
  public static PixelDifferences read(ModelInput in) {
    return new PixelDifferences(
        in.integer(), in.integer(), in.flag(), in.flag(), Padding.valueOf(in.text()));
  }
}
