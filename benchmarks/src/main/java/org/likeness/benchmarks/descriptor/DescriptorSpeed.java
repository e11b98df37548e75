package org.likeness.benchmarks.descriptor;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the descriptors' JMH benchmarks and prints their table. Arguments go to the forked JVMs. */
public final class DescriptorSpeed {
  private DescriptorSpeed() {}

  /** Prints the table. */
  public static void main(String[] arguments) throws RunnerException {
    List<String> scalarOptions = new ArrayList<>(List.of(arguments));
    // A heap that is still growing would have its page faults timed.
    scalarOptions.addAll(List.of("-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch"));
    scalarOptions.addAll(
        List.of(
            "--enable-native-access=ALL-UNNAMED",
            "--sun-misc-unsafe-memory-access=allow",
            "-Dlikeness.root=" + System.getProperty("likeness.root")));
    List<String> vectorOptions =
        Stream.concat(scalarOptions.stream(), Stream.of("--add-modules=jdk.incubator.vector"))
            .toList();
    Map<String, Double> times = run("\\w+", vectorOptions);
    Map<String, Double> scalar = run("(lbp|bsif|lpq|cdlfd)", scalarOptions);
    double peak = PeakBenchmark.MULTIPLY_ADDS / time(times, "peak");
    double pixels = OrlFaces.SIDE * OrlFaces.SIDE;
    Map<String, Double> work =
        Map.of(
            "cdlfd",
            SignatureBenchmark.MULTIPLY_ADDS,
            "bsif",
            pixels
                * 8
                * BinaryCodesBenchmark.BSIF_SIZES.stream().mapToInt(size -> size * size).sum());
    System.out.printf(Locale.ROOT, "Peak: %.0f GFLOPS a core%n%n", 2 * peak / 1000);
    System.out.println(
        "| Descriptor | Ours, µs | Peer, µs | Times the peer | Share of peak | Without the vector module |");
    System.out.println("|---|---|---|---|---|---|");
    for (String name : List.of("lbp", "bsif", "lpq", "cdlfd")) {
      double ours = time(times, name);
      double peer = time(times, name + "Peer");
      System.out.printf(
          Locale.ROOT,
          "| %s | %.0f | %.0f | %.1f | %s | %.1f times slower |%n",
          name.toUpperCase(Locale.ROOT),
          ours,
          peer,
          peer / ours,
          work.containsKey(name) ? Math.round(100 * time(work, name) / ours / peak) + "%" : "",
          time(scalar, name) / ours);
    }
  }

  private static double time(Map<String, Double> times, String name) {
    return Objects.requireNonNull(times.get(name), name);
  }

  private static Map<String, Double> run(String methods, List<String> options)
      throws RunnerException {
    Collection<RunResult> results =
        new Runner(
                new OptionsBuilder()
                    .include(DescriptorSpeed.class.getPackageName() + "\\.\\w+\\." + methods + "$")
                    .mode(Mode.AverageTime)
                    .timeUnit(TimeUnit.MICROSECONDS)
                    .forks(1)
                    .threads(1)
                    .warmupIterations(4)
                    .warmupTime(TimeValue.milliseconds(500))
                    .measurementIterations(4)
                    .measurementTime(TimeValue.milliseconds(300))
                    .jvmArgs(options.toArray(String[]::new))
                    .shouldFailOnError(true)
                    .verbosity(VerboseMode.SILENT)
                    .build())
            .run();
    return results.stream()
        .collect(
            Collectors.toMap(
                result -> result.getParams().getBenchmark().replaceAll(".*\\.", ""),
                result -> result.getPrimaryResult().getScore()));
  }
}
