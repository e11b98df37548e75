package org.likeness.evaluation.figure;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.likeness.FaceModel;
import org.likeness.descriptor.Bsif;
import org.likeness.descriptor.CodeImage;
import org.likeness.descriptor.DiscriminantFilters;
import org.likeness.encoding.CellSignatures;
import org.likeness.encoding.RegionHistograms;
import org.likeness.evaluation.plot.Figure;
import org.likeness.evaluation.plot.Sheet;
import org.likeness.face.FaceImage;
import org.likeness.image.Grid;
import org.likeness.image.Plane;
import org.likeness.pipeline.Branch;
import org.likeness.pipeline.Pipeline;

/** Draws a model's code images, learned filters and feature distribution. Thread-safe. */
public final class ModelFigures {
  private static final int FILTER = 44;

  private ModelFigures() {}

  /** The figures that suit a model's stages, drawn from some faces. A network has none. */
  public static List<Figure> of(FaceModel model, List<FaceImage> faces) {
    if (!(model.parts().encoder() instanceof Pipeline pipeline) || faces.isEmpty()) {
      return List.of();
    }
    List<Figure> figures = new ArrayList<>();
    codeImages(pipeline, faces.getFirst()).ifPresent(figures::add);
    bsifFilters(pipeline).ifPresent(figures::add);
    for (Branch branch : pipeline.branches()) {
      if (branch.features() instanceof CellSignatures signatures) {
        cellFilters(signatures).ifPresent(figures::add);
        figures.add(FeatureDistribution.of(branch, faces));
        break;
      }
    }
    return figures;
  }

  private static Optional<Figure> codeImages(Pipeline pipeline, FaceImage face) {
    Map<String, List<Plane>> rows = new LinkedHashMap<>();
    StringJoiner names = new StringJoiner(", ");
    for (Branch branch : pipeline.branches()) {
      if (branch.features() instanceof RegionHistograms histograms) {
        Plane crop = branch.view().plain(face);
        String kind = branch.name().replaceAll("-.*", "").toUpperCase(Locale.ROOT);
        rows.computeIfAbsent(kind, _ -> new ArrayList<>(List.of(crop)))
            .add(plane(histograms.descriptor().describe(crop)));
        names.add(branch.name());
      }
    }
    Sheet sheet = new Sheet();
    rows.forEach((kind, images) -> sheet.row(kind, images, 130));
    return sheet.figure(
        "code-images",
        "Code images, as in the multi-scale paper's Figure 2: the input, then " + names + ".");
  }

  private static Plane plane(CodeImage codes) {
    float[] labels = new float[codes.width() * codes.height()];
    for (int i = 0; i < labels.length; i++) {
      labels[i] = codes.at(i % codes.width(), i / codes.width());
    }
    return new Plane(codes.width(), codes.height(), labels);
  }

  private static Optional<Figure> bsifFilters(Pipeline pipeline) {
    Sheet sheet = new Sheet();
    for (Branch branch : pipeline.branches()) {
      if (branch.features() instanceof RegionHistograms histograms
          && histograms.descriptor() instanceof Bsif bsif) {
        sheet.row(branch.name().replaceAll("[@*].*", ""), bsif.filters(), FILTER);
      }
    }
    return sheet.figure("bsif-filters", "The BSIF filters, one for each bit of a code.");
  }

  private static Optional<Figure> cellFilters(CellSignatures signatures) {
    Sheet sheet = new Sheet();
    Grid cells = signatures.cells();
    int rows = signatures.differences().rows();
    for (int cell : IntStream.of(1, 2, 3).map(q -> q * cells.rows() / 4).distinct().toArray()) {
      int column = cells.columns() * (cell == cells.rows() / 2 ? 2 : 1) / 4;
      DiscriminantFilters filters = signatures.filters().get(cell * cells.columns() + column);
      String place = " of " + (cell + 1) + ", " + (column + 1);
      sheet.row("F" + place, squares(filters.f(), rows), FILTER);
      sheet.row("G" + place, squares(filters.g(), signatures.differences().neighbours()), FILTER);
    }
    return sheet.figure(
        "cell-filters",
        "The filters F and the neighbour weights G that three cells learned, by row and column.");
  }

  // A filter one weight short of a square lacks its centre, which is drawn as zero.
  private static List<Plane> squares(float[] weights, int length) {
    int side = (int) Math.ceil(Math.sqrt(length));
    List<Plane> planes = new ArrayList<>();
    for (int from = 0; from < weights.length; from += length) {
      float[] square = new float[side * side];
      for (int i = 0; i < length; i++) {
        square[i < length / 2 ? i : i + square.length - length] = weights[from + i];
      }
      planes.add(new Plane(side, side, square));
    }
    return planes;
  }
}
