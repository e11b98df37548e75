package org.likeness.training.descriptor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.likeness.descriptor.Bsif;
import org.likeness.encoding.Features;
import org.likeness.encoding.RegionHistograms;
import org.likeness.image.Gaussian;
import org.likeness.image.Grid;
import org.likeness.image.Plane;
import org.likeness.image.WeightedPlane;
import org.likeness.kernel.Norms;
import org.likeness.training.linalg.Matrix;
import org.likeness.training.linalg.Regression;

class TaughtFiltersTest {
  private static final int SIDE = 20;
  private static final Grid CELLS = new Grid(1, 1);

  private final Random random = new Random(1);

  /** Noise that is smoothed across by as much as its one label says. */
  private TaughtFilters.Batch batch() {
    List<List<WeightedPlane>> crops = new ArrayList<>();
    float[][] labels = new float[300][1];
    for (float[] label : labels) {
      label[0] = random.nextFloat();
      Plane noise = new Plane(SIDE, SIDE, Matrix.gaussian(1, SIDE * SIDE, random).row(0));
      Norms.scale(noise.values(), 0, SIDE * SIDE, 40);
      crops.add(List.of(new WeightedPlane(Gaussian.blur(noise, 0.4 + 0.4 * label[0], 0), 1)));
    }
    return new TaughtFilters.Batch(crops, new Matrix(labels));
  }

  /** The share of the labels' variance that a regression leaves on new images. */
  private double error(Bsif bsif) {
    Features features = new RegionHistograms(bsif, CELLS, CELLS, true);
    Function<TaughtFilters.Batch, Matrix> describe =
        batch -> Matrix.of(batch.crops().stream().map(features::of).toList());
    TaughtFilters.Batch fitted = batch();
    Regression regression = new Regression(features.length(), 1);
    regression.add(describe.apply(fitted), fitted.vectors());
    double[] ridge = new double[features.length()];
    Arrays.fill(ridge, 0.01);
    TaughtFilters.Batch held = batch();
    Matrix errors =
        describe
            .apply(held)
            .timesTransposed(regression.solve(ridge))
            .scaleRows(_ -> -1)
            .add(held.vectors());
    return errors.subtract(errors.mean()).scatter().at(0, 0) / errors.rows() * 12;
  }

  @Test
  void taughtFiltersShowWhatTheFirstOnesMissed() {
    Bsif start = new Bsif(5, Matrix.gaussian(3, 25, random).flat()).withoutBorder();
    Bsif taught = new TaughtFilters(CELLS, 12).learn(start, this::batch, random);
    assertThat(error(taught)).isLessThan(0.5 * error(start));
  }

  @ParameterizedTest
  @ValueSource(floats = {0, 77.7f})
  void aPlaceThatIsBlankInEveryFaceLeavesTheFiltersAlone(float level) {
    float[] flat = new float[SIDE * SIDE];
    Arrays.fill(flat, level);
    TaughtFilters.Batch blank =
        new TaughtFilters.Batch(
            Collections.nCopies(8, List.of(new WeightedPlane(new Plane(SIDE, SIDE, flat), 1))),
            Matrix.gaussian(8, 2, random));
    float[] filter = Matrix.gaussian(1, 25, random).row(0);
    IndependentFilters.subtractMean(filter);
    Bsif start = new Bsif(5, filter).withoutBorder();
    Bsif taught = new TaughtFilters(CELLS, 8).learn(start, () -> blank, random);
    assertThat(taught.filters().getFirst().values()).containsExactly(filter, within(1e-4f));
  }
}
