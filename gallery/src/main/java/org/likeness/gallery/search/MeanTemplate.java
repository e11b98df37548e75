package org.likeness.gallery.search;

import java.util.List;
import org.likeness.kernel.Norms;
import org.likeness.template.Template;

/** One template for all photos of a person. */
public final class MeanTemplate {
  /**
   * The most that a mean is lengthened, which is about what one person's photos need. The mean of
   * several people under one name is much shorter, and little is left of it but their camera.
   */
  private static final double STRETCH = 1.35;

  private MeanTemplate() {}

  /**
   * The mean of the vectors, scaled so that its positive dimensions are as long as theirs are on
   * average, with the mean of their side values. It takes no model, so that a face can be removed
   * without one.
   */
  public static Template of(List<Template> faces) {
    Template first = faces.getFirst();
    if (faces.size() == 1) {
      return first;
    }
    double[] sum = new double[first.codes().length];
    int positive = sum.length - first.negativeDimensions();
    double length = 0;
    double mean = 0;
    double deviation = 0;
    for (Template face : faces) {
      float[] vector = face.vector();
      for (int i = 0; i < sum.length; i++) {
        sum[i] += vector[i];
      }
      length += Norms.length(vector, 0, positive);
      mean += face.cohortMean();
      deviation += face.cohortDeviation();
    }
    float[] vector = new float[sum.length];
    for (int i = 0; i < sum.length; i++) {
      vector[i] = (float) sum[i];
    }
    int count = faces.size();
    double shrunk = Math.max(Norms.length(vector, 0, positive), 1e-15);
    Norms.scale(
        vector, 0, vector.length, (float) Math.min(length / count / shrunk, STRETCH / count));
    byte[] codes = new byte[vector.length];
    float scale = Norms.quantize(vector, 0, vector.length, codes, 0);
    return new Template(
        first.modelId(),
        first.negativeDimensions(),
        codes,
        scale,
        (float) (mean / count),
        (float) (deviation / count),
        1);
  }
}
