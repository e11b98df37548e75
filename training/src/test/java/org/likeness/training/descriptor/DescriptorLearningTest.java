package org.likeness.training.descriptor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.likeness.descriptor.DiscriminantFilters;
import org.likeness.descriptor.PixelDifferences;
import org.likeness.encoding.Codebook;
import org.likeness.error.LikenessException;
import org.likeness.image.Grid;
import org.likeness.image.Plane;
import org.likeness.image.Scratch;
import org.likeness.kernel.Norms;
import org.likeness.testing.Prerequisites;
import org.likeness.training.LabelledFace;
import org.likeness.training.MadeUpFaces;
import org.likeness.training.linalg.Matrix;
import org.likeness.training.linalg.Symmetric;
import org.likeness.training.subspace.Classes;

class DescriptorLearningTest {
  @Test
  void fisherFiltersFollowTableTwo() {
    List<LabelledFace> faces = MadeUpFaces.of(5, 3, 1).subList(0, 13);
    List<Plane> images = faces.stream().map(face -> Plane.of(face.image().photo().gray())).toList();
    Classes people = Classes.of(faces.stream().map(LabelledFace::person).toList());
    PixelDifferences form = new PixelDifferences(1, 9, true, true, PixelDifferences.Padding.IMAGE);
    Grid.Cell cell = new Grid.Cell(4, 6, 7, 5);
    List<float[]> within = new ArrayList<>();
    List<float[]> between = new ArrayList<>();
    for (int pixel = 0; pixel < cell.area(); pixel++) {
      Matrix z = new Matrix(new float[13][72]);
      for (int i = 0; i < 13; i++) {
        form.of(images.get(i), cell, new Scratch()).matrix(pixel, z.row(i));
      }
      for (int person = 0; person < people.size(); person++) {
        Matrix own = people.rows(person, z);
        Collections.addAll(within, own.copy().subtract(own.mean()).values());
        between.addAll(
            Collections.nCopies(
                own.rows(), new Matrix(new float[][] {own.mean()}).subtract(z.mean()).row(0)));
      }
    }
    Matrix g = Symmetric.of(9, (r, c) -> r == c ? 1 : 0).eigen().vectors();
    Matrix f = g;
    for (int t = 0; t < 2; t++) {
      f =
          scatter(between, g, false)
              .eigen(scatter(within, g, false).shrunk(1e-6))
              .vectors()
              .top(4)
              .unitRows();
      g =
          scatter(between, f, true)
              .eigen(scatter(within, f, true).shrunk(1e-6))
              .vectors()
              .top(3)
              .unitRows();
    }

    DiscriminantFilters learned =
        new FisherFilters(4, 3, 2, 1e-6, 0).learn(images, people, form, cell, 1);
    assertSameUpToSign(learned.f(), f);
    assertSameUpToSign(learned.g(), g);
  }

  /** Σ Z·G·Gᵀ·Zᵀ, or for {@code transposed} Σ Zᵀ·F·Fᵀ·Z. */
  private static Symmetric scatter(List<float[]> matrices, Matrix held, boolean transposed) {
    List<float[]> projected = new ArrayList<>();
    for (float[] flat : matrices) {
      Matrix z =
          Matrix.of(
              IntStream.range(0, 8)
                  .mapToObj(r -> Arrays.copyOfRange(flat, 9 * r, 9 * r + 9))
                  .toList());
      Collections.addAll(
          projected, (transposed ? held.times(z) : held.timesTransposed(z)).values());
    }
    return Matrix.of(projected).scatter();
  }

  private static void assertSameUpToSign(float[] actual, Matrix expected) {
    for (int r = 0; r < expected.rows(); r++) {
      int row = r;
      double cosine =
          IntStream.range(0, expected.columns())
              .mapToDouble(c -> actual[row * expected.columns() + c] * expected.row(row)[c])
              .sum();
      assertThat(Math.abs(cosine)).isCloseTo(1, within(1e-4));
    }
  }

  @Test
  void kMeansSettlesOnTheMeansOfItsOwnClusters() {
    float[][] samples = Matrix.gaussian(1500, 3, new Random(2)).values();
    Codebook codebook = KMeans.learn(samples, 4, 200, 1);
    Map<Integer, List<float[]>> clusters =
        Arrays.stream(samples)
            .collect(
                Collectors.groupingBy(
                    sample ->
                        Collections.min(
                            List.of(0, 1, 2, 3),
                            Comparator.comparingDouble(
                                k ->
                                    IntStream.range(0, 3)
                                        .mapToDouble(
                                            d -> Math.pow(sample[d] - codebook.at(k, d), 2))
                                        .sum()))));
    assertThat(clusters).hasSize(4);
    clusters.forEach(
        (k, members) ->
            assertThat(Matrix.of(members).mean())
                .containsExactly(
                    new float[] {codebook.at(k, 0), codebook.at(k, 1), codebook.at(k, 2)},
                    within(1e-4f)));
  }

  @Test
  void icaUndoesARotationOfIndependentSources() {
    Random random = new Random(3);
    Matrix sources = new Matrix(new float[4][20_000]);
    for (int i = 0; i < 80_000; i++) {
      sources.row(i % 4)[i / 4] =
          (float) (random.nextExponential() * (random.nextBoolean() ? 1 : -1) / Math.sqrt(2));
    }
    Matrix rotation = Matrix.gaussian(4, 4, random).gram().eigen().vectors();
    for (float[] row :
        IndependentFilters.unmixing(rotation.times(sources), random).times(rotation).values()) {
      assertThat(Norms.largest(row, 0, 4)).isGreaterThan(0.995f);
    }
  }

  @Test
  void learnedBsifFiltersIgnoreBrightness() {
    List<Plane> images =
        MadeUpFaces.of(4, 2, 4).stream()
            .map(face -> Plane.of(face.image().photo().gray()))
            .toList();
    assertThat(IndependentFilters.learn(images, 7, 8, 3000, 1).filters())
        .hasSize(8)
        .allSatisfy(
            filter ->
                assertThat(
                        IntStream.range(0, 49).mapToDouble(i -> filter.values()[i]).sum()
                            / Norms.length(filter.values(), 0, 49))
                    .isCloseTo(0, within(1e-3)));
  }

  @Test
  void publishedFiltersLoadAsScipyReadsThem() {
    Path folder = Prerequisites.shared("data/bsif-filters");
    List<Plane> filters = MatFilters.read(folder, 7, 8).filters();
    // loadmat(...)["ICAtextureFilters"][row, column, filter], at [1, 4, 0] and [4, 1, 7]
    assertThat(filters.getFirst().at(4, 1)).isCloseTo(0.15763f, within(1e-5f));
    assertThat(filters.getLast().at(1, 4)).isCloseTo(0.01286f, within(1e-5f));
    assertThatThrownBy(
            () -> MatFilters.read(folder.resolve("ICAtextureFilters_9x9_8bit.mat"), 7, 8))
        .hasMessageContaining("[9, 9, 8]");
  }

  @Test
  void aFileThatHoldsNoFiltersIsNamed(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("notes.mat"), "no filters here");
    assertThatThrownBy(() -> MatFilters.read(file, 7, 8))
        .isInstanceOf(LikenessException.class)
        .hasMessageContaining("notes.mat");
    assertThatThrownBy(() -> MatFilters.read(folder, 7, 8))
        .hasMessageContaining("ICAtextureFilters_7x7_8bit.mat");
  }
}
