package org.likeness.encoding;

import java.util.List;
import org.likeness.descriptor.DiscriminantFilters;
import org.likeness.descriptor.PixelDifferences;
import org.likeness.descriptor.PixelVectors;
import org.likeness.image.Grid;
import org.likeness.image.Plane;
import org.likeness.image.Scratch;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/**
 * CDLFD and DFD up to their signature: in each cell, pixel difference matrices are projected by
 * that cell's F and G and summed over its codebook. The cells' signatures are joined and scaled to
 * unit length. Immutable and thread-safe.
 *
 * @param filters F and G of each cell, row by row
 * @param unitVectors whether each pixel's vector is scaled to unit length, which the paper does not
 *     do
 * @param codebooks the codebook of each cell
 */
public record CellSignatures(
    PixelDifferences differences,
    Grid cells,
    List<DiscriminantFilters> filters,
    boolean unitVectors,
    List<Codebook> codebooks,
    Aggregation aggregation)
    implements Features {
  static final String KIND = "signatures";

  /** Checks that every cell has its filters and codebook. */
  public CellSignatures {
    filters = List.copyOf(filters);
    codebooks = List.copyOf(codebooks);
    if (filters.size() != cells.size() || codebooks.size() != cells.size()) {
      throw new IllegalArgumentException(
          "Each of " + cells.size() + " cells needs filters and a codebook");
    }
  }

  @Override
  public int length() {
    return cells.size() * aggregation.length(codebooks.getFirst());
  }

  @Override
  public void add(Plane image, float weight, float[] sum) {
    float[] signature = new float[length() / cells.size()];
    // Every cell's signature has unit length.
    float factor = (float) (weight / Math.sqrt(cells.size()));
    float[] part = new float[signature.length];
    Scratch scratch = Scratch.ofThread();
    for (int c = 0; c < cells.size(); c++) {
      Grid.Cell cell = differences.cell(cells, c, image);
      PixelVectors vectors = differences.of(image, cell, scratch).project(filters.get(c), scratch);
      if (unitVectors) {
        vectors.normalize();
      }
      aggregation.into(vectors, codebooks.get(c), scratch, signature);
      // The JIT vectorises only loops whose arrays share one index.
      System.arraycopy(sum, c * part.length, part, 0, part.length);
      for (int i = 0; i < part.length; i++) {
        part[i] += factor * signature[i];
      }
      System.arraycopy(part, 0, sum, c * part.length, part.length);
    }
  }

  @Override
  public void write(ModelOutput out) {
    out.text(KIND);
    differences.write(out);
    cells.write(out);
    out.list(filters, DiscriminantFilters::write);
    out.flag(unitVectors);
    out.list(codebooks, Codebook::write);
    aggregation.write(out);
  }

  static CellSignatures read(ModelInput in) {
    return new CellSignatures(
        PixelDifferences.read(in),
        Grid.read(in),
        in.list(DiscriminantFilters::read),
        in.flag(),
        in.list(Codebook::read),
        Aggregation.read(in));
  }
}
