package org.likeness.evaluation.figure;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.likeness.evaluation.plot.Axis;
import org.likeness.evaluation.plot.Figure;
import org.likeness.evaluation.plot.Plot;
import org.likeness.evaluation.plot.Series;
import org.likeness.face.FaceImage;
import org.likeness.pipeline.Branch;

/** The CDLFD paper's Figure 6: how evenly a signature spreads over its entries. */
final class FeatureDistribution {
  private static final int REACH = 4;

  private FeatureDistribution() {}

  static Figure of(Branch branch, List<FaceImage> faces) {
    double[] values =
        faces.stream()
            .map(face -> branch.features().of(branch.view().plain(face)))
            .flatMapToDouble(
                // A signature has unit length, so this gives its entries a mean square of 1.
                v -> IntStream.range(0, v.length).mapToDouble(i -> v[i] * Math.sqrt(v.length)))
            .toArray();
    double[] squares = Arrays.stream(values).map(value -> value * value).sorted().toArray();
    double empty = 100.0 * Arrays.stream(squares).filter(s -> s == 0).count() / squares.length;
    double peaks =
        100 * Arrays.stream(squares).skip(squares.length * 9L / 10).sum() / squares.length;
    Series entries = Series.histogram("Entries of the signature", values, -REACH, REACH);
    Plot plot =
        new Plot(
            "Feature distribution",
            Axis.linear("Value, in root mean squares", -REACH, REACH),
            Axis.linear("Entries (%)", 0, entries.top()),
            List.of(entries));
    return new Figure(
        "features",
        String.format(
            Locale.ROOT,
            "The signatures of %d test faces, as in the CDLFD paper's Figure 6. %.1f%% of the"
                + " entries are empty, and the largest tenth hold %.1f%% of the energy.",
            faces.size(),
            empty,
            peaks),
        plot.svg());
  }
}
