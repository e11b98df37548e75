package org.likeness.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.likeness.descriptor.BinaryDescriptor;
import org.likeness.descriptor.Bsif;
import org.likeness.descriptor.DiscriminantFilters;
import org.likeness.descriptor.Lpq;
import org.likeness.descriptor.PixelDifferences;
import org.likeness.encoding.Aggregation;
import org.likeness.encoding.CellSignatures;
import org.likeness.encoding.Codebook;
import org.likeness.encoding.Features;
import org.likeness.encoding.RegionHistograms;

class ScratchTest {
  private static final Grid WHOLE = new Grid(1, 1);

  static List<Features> features() {
    Random random = new Random(1);
    PixelDifferences form = new PixelDifferences(2, 9, true, true, PixelDifferences.Padding.NONE);
    return List.of(
        histograms(Lpq.of(7)),
        histograms(new Bsif(7, TestPlanes.gaussian(5 * 49, random)).withoutBorder()),
        new CellSignatures(
            form,
            WHOLE,
            List.of(
                new DiscriminantFilters(
                    TestPlanes.gaussian(3 * form.rows(), random),
                    TestPlanes.gaussian(2 * 9, random))),
            true,
            List.of(new Codebook(6, TestPlanes.gaussian(5 * 6, random))),
            new Aggregation(true, List.of(1.0, 0.5), false, 0.5)));
  }

  private static Features histograms(BinaryDescriptor descriptor) {
    return new RegionHistograms(descriptor, WHOLE, WHOLE, true);
  }

  @ParameterizedTest
  @MethodSource("features")
  void whatWasLeftInTheArraysChangesNothing(Features features) {
    for (double scale : new double[] {0.7, 1.5, 2.9}) {
      assertThat(after(Float.NaN, features, scale)).isEqualTo(after(0, features, scale));
    }
  }

  private static float[] after(float leftover, Features features, double scale) {
    for (Scratch.Slot slot : Scratch.Slot.values()) {
      Arrays.fill(Scratch.ofThread().floats(slot, 1 << 17), leftover);
    }
    GrayImage photo = TestPlanes.noise(120, 120, 1).toGray();
    return features.of(Resampling.warp(photo, new Similarity(scale, 0.2, 9, 4), 37, 29));
  }
}
