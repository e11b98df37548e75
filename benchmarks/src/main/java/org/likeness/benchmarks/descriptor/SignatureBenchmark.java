package org.likeness.benchmarks.descriptor;

import java.util.List;
import java.util.stream.IntStream;
import org.likeness.encoding.CellSignatures;
import org.likeness.image.Plane;
import org.likeness.pipeline.Pipeline;
import org.likeness.training.Fitter;
import org.likeness.training.recipe.Recipe;
import org.likeness.work.Progress;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** CDLFD from a 128×128 face to its VLAD signature: ours, and as OpenBLAS products. */
@State(Scope.Thread)
public class SignatureBenchmark {
  /** F on each cell and its margin, G, the distances and the sums, for 64 cells. */
  static final double MULTIPLY_ADDS =
      64 * (18 * 18 * 24 * 12 + 256 * (12 * 9 * 5 + 60 * 32 + 60 * 4));

  private final List<Plane> faces = OrlFaces.probes().stream().map(Plane::of).toList();
  private final CellSignatures ours;
  private final BlasSignatures peer;
  private int next;

  /** Learns the descriptor, and checks that both sides compute the same thing. */
  public SignatureBenchmark() {
    Recipe recipe = Recipe.named("cdlfd").with("subspace=none", "filter-samples=2000");
    Pipeline pipeline =
        (Pipeline)
            new Fitter(OrlFaces.labelled(1, 2), null, Progress.SILENT)
                .fit(recipe)
                .parts()
                .encoder();
    ours = (CellSignatures) pipeline.branches().getFirst().features();
    peer = new BlasSignatures(ours);
    float[] a = ours.of(faces.getFirst());
    float[] b = peer.of(faces.getFirst());
    double cosine = IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
    if (!(cosine > 0.999)) {
      throw new IllegalStateException(
          "The peer's signature has a cosine of " + cosine + " with ours");
    }
  }

  /** Our signature. */
  @Benchmark
  public float[] cdlfd() {
    return ours.of(faces.get(next++ % faces.size()));
  }

  /** The peer's. */
  @Benchmark
  public float[] cdlfdPeer() {
    return peer.of(faces.get(next++ % faces.size()));
  }
}
