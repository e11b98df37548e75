package org.likeness.benchmarks.descriptor;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.likeness.benchmarks.measure.Effort;
import org.likeness.benchmarks.measure.Table;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Each descriptor beside its peer, in JMH. */
public final class DescriptorSpeed {
  // A heap that is still growing would have its page faults timed.
  private static final List<String> OPTIONS =
      List.of(
          "-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch", "--sun-misc-unsafe-memory-access=allow");

  /** Of the direct form. LBP and LPQ spend their time otherwise. */
  private static final Map<String, Double> MULTIPLY_ADDS =
      Map.of("cdlfd", SignatureBenchmark.MULTIPLY_ADDS, "bsif", BinaryCodesBenchmark.MULTIPLY_ADDS);

  private DescriptorSpeed() {}

  /** A row for each descriptor. */
  public static List<Table> tables() throws RunnerException {
    double peak = PeakBenchmark.MULTIPLY_ADDS / micros("peak");
    Table table =
        new Table("Descriptor", "Likeness, µs", "Peer", "Times as fast", "Share of the FMA peak");
    for (String name : List.of("lbp", "bsif", "lpq", "cdlfd")) {
      double ours = micros(name);
      double peer = micros(name + "Peer");
      Double work = MULTIPLY_ADDS.get(name);
      String share = work == null ? "" : Table.percent(work / ours / peak);
      table.row(name.toUpperCase(Locale.ROOT), ours, peer, peer / ours, share);
    }
    return List.of(table);
  }

  private static double micros(String method) throws RunnerException {
    List<String> options =
        new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
    options.addAll(OPTIONS);
    return new Runner(
            new OptionsBuilder()
                .include("\\." + method + "$")
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MICROSECONDS)
                .forks(1)
                .threads(1)
                .warmupIterations(Effort.either(4, 0))
                .warmupTime(TimeValue.milliseconds(500))
                .measurementIterations(Effort.either(4, 1))
                .measurementTime(TimeValue.milliseconds(Effort.either(300, 10)))
                .jvmArgs(options.toArray(String[]::new))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build())
        .runSingle()
        .getPrimaryResult()
        .getScore();
  }
}
