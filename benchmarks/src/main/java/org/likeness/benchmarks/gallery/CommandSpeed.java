package org.likeness.benchmarks.gallery;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.likeness.FaceModel;

/** The time and the peak memory of a whole {@code ./likeness identify}. It needs Linux. */
public final class CommandSpeed {
  private static final int RUNS = 7;

  private record Cost(long millis, long megabytes) {}

  private CommandSpeed() {}

  /** Takes the sizes of the galleries. Each time is also given as a multiple of the first. */
  public static void main(String[] args) throws Exception {
    FaceModel model = FaceSet.model();
    Crowd crowd = Crowd.of(model);
    long first = 0;
    for (String size :
        args.length > 0 ? args : new String[] {"100", "10000", "100000", "1000000"}) {
      Path gallery = crowd.gallery(model, Integer.parseInt(size));
      List<Cost> costs = new ArrayList<>();
      while (costs.size() < RUNS) {
        costs.add(identify(gallery));
      }
      long median = costs.stream().mapToLong(Cost::millis).sorted().toArray()[RUNS / 2];
      first = first == 0 ? median : first;
      System.out.printf(
          "%,9d faces: %d ms (%.2f times the first), at most %d MB resident%n",
          Integer.parseInt(size),
          median,
          (double) median / first,
          costs.stream().mapToLong(Cost::megabytes).max().orElseThrow());
    }
  }

  private static Cost identify(Path gallery) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(List.of("./likeness", "identify", "samples/first-1.jpg"));
    command.add("--gallery=" + gallery);
    Optional.ofNullable(System.getProperty("model")).ifPresent(m -> command.add("--model=" + m));
    ProcessBuilder builder = new ProcessBuilder(command).directory(FaceSet.ROOT.toFile());
    builder.environment().remove("JAVA_OPTS");
    long start = System.nanoTime();
    Process process = builder.redirectErrorStream(true).start();
    long peak = 0;
    while (!process.waitFor(5, TimeUnit.MILLISECONDS)) {
      peak = Math.max(peak, peakKilobytes(process));
    }
    long millis = (System.nanoTime() - start) / 1_000_000;
    if (process.exitValue() != 0) {
      throw new IllegalStateException(process.inputReader().readAllAsString());
    }
    return new Cost(millis, peak >> 10);
  }

  private static long peakKilobytes(Process process) {
    try {
      return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
          .filter(line -> line.startsWith("VmHWM"))
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
          .sum();
    } catch (IOException _) {
      // It has just ended.
      return 0;
    }
  }
}
