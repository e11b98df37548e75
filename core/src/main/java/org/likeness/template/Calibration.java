package org.likeness.template;

import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.likeness.error.LikenessException;
import org.likeness.store.ModelInput;
import org.likeness.store.ModelOutput;

/**
 * What a model's scores mean, as measured on people that it was not fitted on. Immutable and
 * thread-safe.
 *
 * @param thresholds entry i is the score that a share {@link #rate}(i) of strangers' pairs reach;
 *     they rise strictly
 * @param differentBelow the score that one true pair in twenty falls below
 * @param strangerMean the mean score of strangers' pairs
 * @param strangerDeviation their standard deviation
 * @param supportedFmr the lowest rate that the pairs could show; lower ones are extrapolated
 */
public record Calibration(
    List<Double> thresholds,
    double differentBelow,
    double strangerMean,
    double strangerDeviation,
    double supportedFmr)
    implements Serializable {
  /** The accepted chance that two strangers match, unless another is given. */
  public static final double DEFAULT_FMR = 0.001;

  /** The number of thresholds. They reach from a rate of 1 to one of 10⁻¹². */
  public static final int STEPS = 97;

  private static final double STEPS_A_DECADE = 8;

  /** Checks that the thresholds rise. */
  public Calibration {
    thresholds = List.copyOf(thresholds);
    for (int i = 1; i < STEPS; i++) {
      if (thresholds.size() != STEPS || !(thresholds.get(i) > thresholds.get(i - 1))) {
        throw new IllegalArgumentException("a calibration needs " + STEPS + " rising thresholds");
      }
    }
  }

  /** The false-match rate of a step. */
  public static double rate(double step) {
    return Math.pow(10, -step / STEPS_A_DECADE);
  }

  /** Refuses a rate that no calibration holds. */
  public static void checkRate(double fmr) {
    if (!(fmr >= rate(STEPS - 1) && fmr < 1)) {
      throw new LikenessException(
          "The false-match rate "
              + fmr
              + " is not from 1e-12 to below 1."
              + " Give a share: 0.001 is one stranger in a thousand.");
    }
  }

  /** The share of strangers' pairs that score as high. */
  public double fmr(double score) {
    int found = Collections.binarySearch(thresholds, score);
    int step = found >= 0 ? found : -found - 2;
    if (step < 0 || step == STEPS - 1) {
      return rate(Math.max(step, 0));
    }
    double low = thresholds.get(step);
    return rate(step + (score - low) / (thresholds.get(step + 1) - low));
  }

  /** The score that this share of strangers' pairs reach. */
  public double threshold(double fmr) {
    double place = Math.clamp(-Math.log10(fmr) * STEPS_A_DECADE, 0, STEPS - 1);
    int step = Math.min((int) place, STEPS - 2);
    return thresholds.get(step)
        + (place - step) * (thresholds.get(step + 1) - thresholds.get(step));
  }

  /** The verdict on a score, where strangers may match at the rate {@code accepted}. */
  public Comparison judge(double score, double accepted) {
    checkRate(accepted);
    double fmr = Double.isNaN(score) ? 1 : fmr(score);
    Verdict verdict =
        fmr <= accepted
            ? Verdict.SAME
            : score < differentBelow ? Verdict.DIFFERENT : Verdict.UNSURE;
    return new Comparison(score, fmr, verdict, fmr < supportedFmr);
  }

  /** A calibration that holds in this one's conditions and in another's. */
  public Calibration worseOf(Calibration other) {
    Calibration harder = threshold(DEFAULT_FMR) >= other.threshold(DEFAULT_FMR) ? this : other;
    return new Calibration(
        IntStream.range(0, STEPS)
            .mapToObj(i -> Math.max(thresholds.get(i), other.thresholds.get(i)))
            .toList(),
        Math.min(differentBelow, other.differentBelow),
        harder.strangerMean,
        harder.strangerDeviation,
        harder.supportedFmr);
  }

  /** Writes the calibration. */
  public void write(ModelOutput out) {
    out.list(thresholds, (threshold, to) -> to.real(threshold));
    DoubleStream.of(differentBelow, strangerMean, strangerDeviation, supportedFmr)
        .forEach(out::real);
  }

  /** Reads what {@link #write} wrote. */
  public static Calibration read(ModelInput in) {
    return new Calibration(in.list(ModelInput::real), in.real(), in.real(), in.real(), in.real());
  }
}
