package org.likeness.encoding;

import java.util.List;
import org.likeness.image.Plane;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/** Describes a crop by one vector. Immutable and thread-safe. */
public sealed interface Features permits RegionHistograms, CellSignatures {
  /** The length of the vector. */
  int length();

  /** The vector of a crop. */
  float[] of(Plane image);

  /** The sum of the vectors of several crops, such as a face and its mirror image. */
  default float[] of(List<Plane> images) {
    float[] sum = of(images.getFirst());
    for (Plane image : images.subList(1, images.size())) {
      float[] more = of(image);
      for (int i = 0; i < sum.length; i++) {
        sum[i] += more[i];
      }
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
