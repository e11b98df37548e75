package org.likeness.descriptor;

import org.likeness.image.Grid;
import org.likeness.image.Scratch;
import org.likeness.kernel.Kernels;

/**
 * The pixel difference matrices of a cell. Neighbouring pixels share columns, so each column is
 * held once: as one plane for each row of the matrix, over the cell and a margin. Not thread-safe.
 */
public final class CellDifferences {
  private final PixelDifferences form;
  private final Grid.Cell cell;
  private final float[] planes;
  private final int[] rows;
  private final int stride;
  private final int count;
  private final int[] columns;

  CellDifferences(
      PixelDifferences form, Grid.Cell cell, float[] planes, int[] rows, int stride, int count) {
    this.form = form;
    this.cell = cell;
    this.planes = planes;
    this.rows = rows;
    this.stride = stride;
    this.count = count;
    columns = new int[form.neighbours()];
    for (int n = 0; n < columns.length; n++) {
      int[] offset = form.offset(n);
      columns[n] = offset[1] * stride + offset[0];
    }
  }

  /** Copies the D₁×D₂ matrix of a pixel, row by row. Pixels are counted row by row too. */
  public void matrix(int pixel, float[] out) {
    int place =
        (pixel / cell.width() + form.reach()) * stride + pixel % cell.width() + form.reach();
    for (int r = 0; r < rows.length; r++) {
      int from = rows[r] + place;
      float reference = form.ownCenter() ? 0 : planes[from];
      for (int n = 0; n < columns.length; n++) {
        out[r * columns.length + n] = planes[from + columns[n]] - reference;
      }
    }
  }

  /**
   * The discriminant pixel vectors Fᵀ·Z·G, column by column, valid until {@code scratch} is next
   * used. F is applied once to each shared column, and G then mixes shifted copies of the result.
   */
  public PixelVectors project(DiscriminantFilters filters, Scratch scratch) {
    int kept = filters.f().length / rows.length;
    int mixes = filters.g().length / columns.length;
    float[] responses = scratch.floats(Scratch.Slot.RESPONSES, kept * count);
    Kernels.ACTIVE.filter(filters.f(), planes, 0, rows, count, responses, 0, count);

    int width = cell.width();
    int height = cell.height() + 2 * form.reach();
    int shifts = 2 * form.reach() / form.pitch() + 1;
    float[] shifted = scratch.floats(Scratch.Slot.SHIFTED, shifts * height * width + Kernels.BLOCK);
    float[] weights = form.ownCenter() ? filters.g() : withCenter(filters.g(), mixes);
    int[] taps = new int[weights.length / mixes];
    for (int n = 0; n < taps.length; n++) {
      int[] offset = n < columns.length ? form.offset(n) : new int[2];
      taps[n] =
          ((offset[0] + form.reach()) / form.pitch() * height + offset[1] + form.reach()) * width;
    }

    PixelVectors vectors = PixelVectors.in(scratch, kept * mixes, cell.area());
    int padded = Kernels.padded(cell.area());

    for (int i = 0; i < kept; i++) {
      for (int shift = 0; shift < shifts; shift++) {
        for (int y = 0; y < height; y++) {
          System.arraycopy(
              responses,
              i * count + y * stride + shift * form.pitch(),
              shifted,
              (shift * height + y) * width,
              width);
        }
      }
      Kernels.ACTIVE.filter(
          weights,
          shifted,
          0,
          taps,
          padded,
          vectors.planes(),
          i * mixes * vectors.stride(),
          vectors.stride());
    }
    return vectors;
  }

  /** F is linear, so subtracting the centre patch is one more tap, with minus the others' sum. */
  private float[] withCenter(float[] g, int mixes) {
    int length = columns.length;
    float[] weights = new float[mixes * (length + 1)];
    for (int j = 0; j < mixes; j++) {
      for (int n = 0; n < length; n++) {
        weights[j * (length + 1) + n] = g[j * length + n];
        weights[j * (length + 1) + length] -= g[j * length + n];
      }
    }
    return weights;
  }
}
