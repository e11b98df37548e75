package org.likeness.training;

import java.util.List;
import org.likeness.align.View;
import org.likeness.encoding.Features;
import org.likeness.face.FaceImage;
import org.likeness.training.linalg.Matrix;
import org.likeness.training.recipe.Block;
import org.likeness.work.Parallel;

/** A block with its learned features, and the principal axes of each of its regions. */
record DescribedBlock(Block block, View view, Features features, List<Region> regions) {
  /** Each region's coordinates of further faces. */
  List<Matrix> coordinates(List<FaceImage> faces) {
    Matrix all = Matrix.of(Parallel.map(faces, face -> features.of(view.of(face))));
    return regions.stream()
        .map(
            region ->
                region
                    .axes()
                    .coordinates(
                        (regions.size() == 1 ? all : all.columns(region.offset(), region.length()))
                            .subtract(region.axes().mean())))
        .toList();
  }
}
