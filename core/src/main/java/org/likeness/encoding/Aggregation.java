package org.likeness.encoding;

import java.util.List;
import org.likeness.descriptor.PixelVectors;
import org.likeness.image.Scratch;
import org.likeness.kernel.Norms;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/**
 * Sums a set of vectors over a codebook, as VLAD (Jégou and others, 2010) or as a bag of words. The
 * sums are then intra-normalised if asked, raised to a signed power, and scaled to unit length.
 * Immutable and thread-safe.
 *
 * @param residuals true for VLAD, sₖ = Σ w·(v − μₖ); false for a bag of words, sₖ = Σ w
 * @param rankWeights w for the nearest codeword, the second nearest and so on: Kc values
 * @param intraNormalize whether each sₖ is first scaled to unit length
 * @param power α, above 0 and at most 1
 */
public record Aggregation(
    boolean residuals, List<Double> rankWeights, boolean intraNormalize, double power) {
  /** Copies the weights. */
  public Aggregation {
    rankWeights = List.copyOf(rankWeights);
  }

  /** The length of a signature. */
  public int length(Codebook codebook) {
    return codebook.size() * (residuals ? codebook.dimensions() : 1);
  }

  /** Writes the vectors' signature into {@code out}. */
  void into(PixelVectors vectors, Codebook codebook, Scratch scratch, float[] out) {
    Assignment assignment = Assignment.of(vectors, codebook, rankWeights, scratch);
    if (residuals) {
      sumResiduals(assignment, vectors.rows(scratch), vectors.width(), codebook, out);
    } else {
      for (int k = 0; k < codebook.size(); k++) {
        out[k] = assignment.weight(k);
      }
    }
    Norms.signedPower(out, 0, length(codebook), power);
    Norms.toLength(out, 0, length(codebook), 1);
  }

  // Σ w·(v − μ) = Σ w·v − μ·Σ w, and the vectors' trailing 1 gives Σ w.
  private void sumResiduals(
      Assignment assignment, float[] rows, int width, Codebook codebook, float[] out) {
    int dimensions = codebook.dimensions();
    float[] sum = new float[width];
    for (int k = 0; k < codebook.size(); k++) {
      assignment.sum(k, rows, sum);
      for (int d = 0; d < dimensions; d++) {
        out[k * dimensions + d] = sum[d] - sum[dimensions] * codebook.at(k, d);
      }
      if (intraNormalize) {
        Norms.toLength(out, k * dimensions, dimensions, 1);
      }
    }
  }

  /** Writes the settings. */
  public void write(ModelOutput out) {
    out.flag(residuals);
    out.list(rankWeights, (weight, to) -> to.real(weight));
    out.flag(intraNormalize);
    out.real(power);
  }

  /** Reads what {@link #write} wrote. */
  public static Aggregation read(ModelInput in) {
    return new Aggregation(in.flag(), in.list(ModelInput::real), in.flag(), in.real());
  }
}
