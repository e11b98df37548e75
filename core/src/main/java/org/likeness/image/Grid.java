package org.likeness.image;

import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/** Rows and columns of cells that cover any image. Cell sizes differ by one pixel at most. */
public record Grid(int rows, int columns) {
  /** A rectangle of pixels. */
  public record Cell(int left, int top, int width, int height) {
    /** The number of pixels. */
    public int area() {
      return width * height;
    }
  }

  /** Checks that there is a cell. */
  public Grid {
    if (rows < 1 || columns < 1) {
      throw new IllegalArgumentException("A grid cannot be " + rows + "×" + columns);
    }
  }

  /** The number of cells. */
  public int size() {
    return rows * columns;
  }

  /** The cell of this number, counted row by row, in an image of the given size. */
  public Cell cell(int index, int width, int height) {
    return cell(index, new Cell(0, 0, width, height));
  }

  /** The cell of this number, counted row by row, when the grid covers {@code area}. */
  public Cell cell(int index, Cell area) {
    int row = index / columns;
    int column = index % columns;
    int left = column * area.width / columns;
    int top = row * area.height / rows;
    return new Cell(
        area.left + left,
        area.top + top,
        (column + 1) * area.width / columns - left,
        (row + 1) * area.height / rows - top);
  }

  /** Writes the grid. */
  public void write(ModelOutput out) {
    out.integer(rows);
    out.integer(columns);
  }

  /** Reads what {@link #write} wrote. */
  public static Grid read(ModelInput in) {
    return new Grid(in.integer(), in.integer());
  }
}
