package org.likeness.explain;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.likeness.FaceModel;
import org.likeness.draw.Pictures;
import org.likeness.error.PhotoException;
import org.likeness.face.FaceImage;
import org.likeness.image.Grid;
import org.likeness.kernel.Norms;
import org.likeness.photo.RgbImage;
import org.likeness.pipeline.Branch;
import org.likeness.pipeline.Pipeline;
import org.likeness.template.Calibration;
import org.likeness.template.Comparison;
import org.likeness.template.Template;

/**
 * Why two faces scored as they did. Each region is smoothed away, in one face and then in the
 * other, and the mean fall of the score is what it spoke for the match. That works for any model,
 * and costs about a hundred encodings. Immutable and thread-safe.
 *
 * @param regions the fall for each cell of {@link #GRID}, row by row; a negative one spoke against
 * @param descriptors each descriptor's own cosine, by its name; empty for a wrapped network
 */
public record Explanation(
    Comparison comparison,
    RgbImage a,
    RgbImage b,
    List<Double> regions,
    Map<String, Double> descriptors) {
  /** The regions of the aligned faces. */
  public static final Grid GRID = new Grid(8, 7);

  /** Explains a comparison at the default false-match rate. */
  public static Explanation of(FaceModel model, FaceImage a, FaceImage b) {
    return of(model, a, b, Calibration.DEFAULT_FMR);
  }

  /**
   * Explains a comparison.
   *
   * @throws PhotoException if a face is too small or blurred to judge
   */
  public static Explanation of(FaceModel model, FaceImage a, FaceImage b, double fmr) {
    Comparison comparison = model.compare(model.encode(a), model.encode(b), fmr);
    Occlusions first = Occlusions.of(a);
    Occlusions second = Occlusions.of(b);
    List<Template> ones = model.encodeAll(first.wholeThenEach(GRID));
    List<Template> others = model.encodeAll(second.wholeThenEach(GRID));
    double whole = ones.getFirst().score(others.getFirst());
    List<Double> falls =
        IntStream.rangeClosed(1, GRID.size())
            .mapToObj(
                i ->
                    whole
                        - (ones.get(i).score(others.getFirst())
                                + ones.getFirst().score(others.get(i)))
                            / 2)
            .toList();
    return new Explanation(comparison, first.image(), second.image(), falls, cosines(model, a, b));
  }

  private static Map<String, Double> cosines(FaceModel model, FaceImage a, FaceImage b) {
    Map<String, Double> cosines = new LinkedHashMap<>();
    if (model.parts().encoder() instanceof Pipeline pipeline) {
      for (Branch branch : pipeline.branches()) {
        float[][] pair = new Pipeline(List.of(branch), List.of()).encode(List.of(a, b));
        Arrays.stream(pair).forEach(vector -> Norms.toLength(vector, 0, vector.length, 1));
        cosines.put(
            branch.name(),
            IntStream.range(0, pair[0].length).mapToDouble(i -> pair[0][i] * pair[1][i]).sum());
      }
    }
    return Collections.unmodifiableMap(cosines);
  }

  /** Both aligned faces with their regions tinted, the verdict, and a bar for each descriptor. */
  public BufferedImage image() {
    return ExplanationPicture.draw(this);
  }

  /** That picture as a PNG file's bytes. */
  public byte[] png() {
    return Pictures.png(image());
  }
}
