package org.likeness.training.descriptor;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.likeness.descriptor.Bsif;
import org.likeness.encoding.Features;
import org.likeness.encoding.RegionHistograms;
import org.likeness.image.Grid;
import org.likeness.image.Plane;
import org.likeness.image.WeightedPlane;
import org.likeness.kernel.Norms;
import org.likeness.training.linalg.Matrix;
import org.likeness.work.Parallel;

/**
 * Moves BSIF's filters so that their histograms say more about a teacher's vectors. Each round fits
 * a ridge regression from a batch's histograms X to its vectors Y, in the dual form: A = (X·Xᵀ +
 * λ·I)⁻¹·Y. Then A·Aᵀ·X says how much more of each bin every face should have had, and {@link
 * BitFlips} turns that into a direction for each filter. The steps are taken where patches are
 * white, with momentum, and shrink to nothing. Immutable and thread-safe.
 *
 * @param cells the patches that have a histogram each
 */
public record TaughtFilters(Grid cells, int rounds) {
  /** Faces with a row of the teacher's vectors each. */
  public record Batch(List<List<WeightedPlane>> crops, Matrix vectors) {}

  /** λ, as a share of the mean of X·Xᵀ's diagonal. */
  private static final double RIDGE = 0.5;

  /** Keeps the steps from growing along detail that photos hardly have. */
  private static final double WHITENING_RIDGE = 0.1;

  /** Responses below this share of a filter's length are rounding: the patches are blank. */
  private static final double BLANK = 1e-3;

  private static final double FIRST_STEP = 0.2;
  private static final float MOMENTUM = 0.5f;
  private static final int PATCHES = 20_000;

  /** Better filters than {@code start}, which must have no border. Each round takes a batch. */
  public Bsif learn(Bsif start, Supplier<Batch> batches, RandomGenerator random) {
    int size = start.filters().getFirst().width();
    Matrix filters = Matrix.of(start.filters().stream().map(Plane::values).toList());
    Matrix pace = new Matrix(new float[filters.rows()][filters.columns()]);
    Batch batch = batches.get();
    Matrix patches = patches(batch, size, random);
    Matrix whitening = patches.scatter().times(1.0 / PATCHES).shrunk(WHITENING_RIDGE).whitening();
    for (int round = 0; round < rounds; round++) {
      toUnitResponse(filters, patches);
      Matrix pull = pull(size, filters, round == 0 ? batch : batches.get());
      pace.scaleRows(_ -> MOMENTUM).add(pull.timesTransposed(whitening).unitRows());
      double step = FIRST_STEP * (rounds - round) / rounds;
      filters.add(pace.times(whitening).scaleRows(_ -> step));
    }
    return new Bsif(size, withoutMeans(filters).flat()).withoutBorder();
  }

  /** For each filter, the direction in which the regression's loss falls. */
  private Matrix pull(int size, Matrix filters, Batch batch) {
    Bsif bsif = new Bsif(size, filters.flat()).withoutBorder();
    Features features = new RegionHistograms(bsif, new Grid(1, 1), cells, true);
    Matrix x =
        Matrix.of(Parallel.map(batch.crops(), (List<WeightedPlane> crop) -> features.of(crop)));
    Matrix y = batch.vectors().copy();
    Matrix dual = x.subtract(x.mean()).gram().shrunk(RIDGE).solve(y.subtract(y.mean()));
    Matrix wanted = dual.times(dual.transposedTimes(x));
    BitFlips flips = new BitFlips(size, filters.flat(), cells);
    float[] sum =
        Matrix.of(Parallel.map(x.rows(), i -> flips.pull(batch.crops().get(i), wanted.row(i))))
            .mean();
    int area = size * size;
    float[][] rows = new float[filters.rows()][];
    Arrays.setAll(rows, f -> Arrays.copyOfRange(sum, f * area, (f + 1) * area));
    return withoutMeans(new Matrix(rows));
  }

  /** Random patches, without their means and at unit length. */
  private static Matrix patches(Batch batch, int size, RandomGenerator random) {
    float[][] patches = new float[PATCHES][];
    Arrays.setAll(
        patches,
        i ->
            IndependentFilters.patch(
                batch.crops().get(i % batch.crops().size()).getFirst().image(), size, random));
    return new Matrix(patches).unitRows();
  }

  private static void toUnitResponse(Matrix filters, Matrix patches) {
    Matrix responses = withoutMeans(filters).timesTransposed(patches);
    filters.scaleRows(
        f -> {
          double response = Norms.length(responses.row(f), 0, PATCHES);
          boolean blank = response <= BLANK * Norms.length(filters.row(f), 0, filters.columns());
          return blank ? 1 : Math.sqrt(PATCHES) / response;
        });
  }

  private static Matrix withoutMeans(Matrix rows) {
    Arrays.stream(rows.values()).forEach(IndependentFilters::subtractMean);
    return rows;
  }
}
