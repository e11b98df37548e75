package org.likeness.encoding;

import java.util.List;
import org.likeness.image.Plane;
import org.likeness.image.WeightedPlane;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/** Describes a crop by one vector. Immutable and thread-safe. */
public sealed interface Features permits RegionHistograms, CellSignatures {
  /** The length of the vector. */
  int length();

  /** Adds the vector of a crop, times a weight, to {@code sum}. */
  void add(Plane image, float weight, float[] sum);

  /** The vector of a crop. */
  default float[] of(Plane image) {
    return of(List.of(new WeightedPlane(image, 1)));
  }

  /** The weighted sum of the vectors of several crops, such as a face and its mirror image. */
  default float[] of(List<WeightedPlane> crops) {
    float[] sum = new float[length()];
    for (WeightedPlane crop : crops) {
      add(crop.image(), crop.weight(), sum);
    }
    return sum;
  }

  /** Writes everything learned, starting with the kind. */
  void write(ModelOutput out);

  /** Reads what {@link #write} wrote. */
  static Features read(ModelInput in) {
    String kind = in.text();
    return switch (kind) {
      case RegionHistograms.KIND -> RegionHistograms.read(in);
      case CellSignatures.KIND -> CellSignatures.read(in);
      default -> throw new IllegalArgumentException("unknown features " + kind);
    };
  }
}
