package org.likeness.evaluation.plot;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * An axis that runs from its first tick to its last. Immutable.
 *
 * @param scale takes a value to the scale on which the axis is even
 */
public record Axis(String label, List<Double> ticks, DoubleUnaryOperator scale) {
  private static final List<Double> PERCENTS =
      List.of(0.0001, 0.001, 0.01, 0.1, 1.0, 5.0, 20.0, 50.0, 80.0, 95.0, 99.0);

  /** An even axis with round ticks that covers a range. */
  public static Axis linear(String label, double low, double high) {
    double span = high > low ? high - low : Math.max(1, Math.abs(low));
    double decade = Math.pow(10, Math.floor(Math.log10(span / 6)));
    double step =
        DoubleStream.of(1, 2, 5, 10)
            .map(m -> m * decade)
            .filter(s -> span / s <= 7)
            .min()
            .orElse(span);
    double first = Math.floor(low / step + 1e-9);
    int steps = (int) Math.max(1, Math.ceil((low + span) / step - 1e-9) - first);
    return new Axis(
        label, IntStream.rangeClosed(0, steps).mapToObj(i -> (first + i) * step).toList(), v -> v);
  }

  /** Percentages up to 100 in powers of ten. */
  public static Axis logarithmic(String label, double low) {
    int first = (int) Math.min(0, Math.floor(Math.log10(low)));
    return new Axis(
        label,
        IntStream.rangeClosed(first, 2).mapToObj(i -> Math.pow(10, i)).toList(),
        Math::log10);
  }

  /** Percentages on the normal deviate scale, on which Gaussian scores give a straight DET line. */
  public static Axis deviate(String label, double low, double high) {
    int first = Math.clamp(PERCENTS.stream().filter(p -> p <= low).count() - 1, 0, 4);
    int last = Math.clamp(PERCENTS.stream().filter(p -> p < high).count(), 6, PERCENTS.size() - 1);
    return new Axis(label, PERCENTS.subList(first, last + 1), percent -> probit(percent / 100));
  }

  /** Abramowitz and Stegun's 26.2.23, which is good to 0.0005. */
  private static double probit(double share) {
    double t = Math.sqrt(-2 * Math.log(Math.min(share, 1 - share)));
    double z =
        t
            - (2.515517 + t * (0.802853 + t * 0.010328))
                / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)));
    return share < 0.5 ? -z : z;
  }

  /** Where a value lies, from 0 to 1. One beyond an end lies at that end. */
  double place(double value) {
    double low = scale.applyAsDouble(ticks.getFirst());
    double inside = Math.clamp(value, ticks.getFirst(), ticks.getLast());
    return (scale.applyAsDouble(inside) - low) / (scale.applyAsDouble(ticks.getLast()) - low);
  }

  static String text(double tick) {
    return new BigDecimal(tick, new MathContext(8)).stripTrailingZeros().toPlainString();
  }
}
