package org.likeness.encoding;

import java.util.Arrays;
import org.likeness.descriptor.BinaryDescriptor;
import org.likeness.descriptor.CodeImage;
import org.likeness.image.Grid;
import org.likeness.image.Plane;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/**
 * Histograms of a descriptor's labels, after Ouamane and others, "Multi Scale Multi Descriptor
 * Local Binary Features and Exponential Discriminant Analysis for Robust Face Authentication". Each
 * sums to 1, and a region's histograms stand together. Immutable and thread-safe.
 *
 * @param regions how the code image is divided
 * @param patches how each region is divided; a patch has one histogram
 * @param root whether each share is replaced by its square root
 */
public record RegionHistograms(
    BinaryDescriptor descriptor, Grid regions, Grid patches, boolean root) implements Features {
  static final String KIND = "histograms";

  @Override
  public int length() {
    return regions.size() * patches.size() * descriptor.labels();
  }

  @Override
  public void add(Plane image, float weight, float[] sum) {
    CodeImage codes = descriptor.describe(image);
    int labels = descriptor.labels();
    int[] counts = new int[labels];
    float[] shares = new float[labels];
    for (int r = 0, at = 0; r < regions.size(); r++) {
      Grid.Cell region = regions.cell(r, codes.width(), codes.height());
      for (int p = 0; p < patches.size(); p++, at += labels) {
        Grid.Cell patch = patches.cell(p, region);
        Arrays.fill(counts, 0);
        codes.count(patch, counts);
        // The JIT vectorises only loops whose arrays share one index.
        System.arraycopy(sum, at, shares, 0, labels);
        addShares(counts, 1f / Math.max(1, patch.area()), weight, shares);
        System.arraycopy(shares, 0, sum, at, labels);
      }
    }
  }

  private void addShares(int[] counts, float share, float weight, float[] sum) {
    if (root) {
      for (int i = 0; i < counts.length; i++) {
        sum[i] += weight * (float) Math.sqrt(counts[i] * share);
      }
    } else {
      for (int i = 0; i < counts.length; i++) {
        sum[i] += weight * (counts[i] * share);
      }
    }
  }

  @Override
  public void write(ModelOutput out) {
    out.text(KIND);
    descriptor.write(out);
    regions.write(out);
    patches.write(out);
    out.flag(root);
  }

  static RegionHistograms read(ModelInput in) {
    return new RegionHistograms(BinaryDescriptor.read(in), Grid.read(in), Grid.read(in), in.flag());
  }
}
