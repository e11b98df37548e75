package org.likeness.benchmarks.whole;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToLongBiFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.likeness.benchmarks.input.TestFolder;
import org.likeness.benchmarks.launch.Ended;
import org.likeness.benchmarks.measure.Effort;
import org.likeness.benchmarks.measure.Race;
import org.likeness.benchmarks.measure.Table;
import org.likeness.benchmarks.measure.Timings;
import org.likeness.work.Parallel;

/**
 * Work on a whole folder, through each interface. Each says how many of the photos it dealt with:
 * one that fails is cheap, so most must not. Immutable.
 *
 * @param http null if the server has no such route
 */
record Job(
    String name,
    ToLongFunction<TestFolder> java,
    @Nullable ToLongFunction<TestFolder> http,
    Function<TestFolder, Ended> command,
    ToLongBiFunction<TestFolder, String> photosInOutput) {
  private static final double MOST = 0.95;

  /** Seconds through Java and HTTP, and the speed-up on all cores, or why they are missing. */
  private record Warm(Object java, Object speedUp, Object http) {}

  static Table table() {
    return new Table(
        "Work",
        "Photos",
        "Java, s",
        Parallel.threads() + " threads against 1",
        "HTTP, s",
        "Command line, s",
        "Its memory, MB",
        "Growth of its time and memory",
        "Peer");
  }

  /** Adds a row for each folder. They grow, and the first also serves to warm up. */
  void measure(List<TestFolder> folders, Table table) {
    Race.warmUp(3000, () -> java.applyAsLong(folders.getFirst()));
    if (http != null) {
      Race.warmUp(4000, () -> http.applyAsLong(folders.getFirst()));
    }
    Ended smaller = null;
    for (TestFolder folder : folders) {
      Warm warm = warm(folder, folder.equals(folders.getLast()));
      Ended ended = command.apply(folder);
      require(photosInOutput.applyAsLong(folder, ended.output()), folder, ended.errors());
      table.row(
          name,
          folder.photos().size(),
          warm.java(),
          warm.speedUp(),
          warm.http(),
          ended.nanos() / 1e9,
          ended.megabytes(),
          smaller == null ? "" : growth(smaller, ended),
          Table.NONE);
      smaller = ended;
    }
  }

  private Warm warm(TestFolder folder, boolean largest) {
    if (largest && Effort.CHOSEN == Effort.USUAL) {
      return new Warm(
          Table.NOT_TIMED, Table.NOT_TIMED, http == null ? Table.NONE : Table.NOT_TIMED);
    }
    Race race = new Race();
    Timings all = race.add(checked(java, folder));
    Timings one = largest ? null : race.add(1, checked(java, folder));
    Timings served = http == null ? null : race.add(checked(http, folder));
    race.run(0, 1);
    return new Warm(
        all.millis() / 1000,
        one == null ? Table.NOT_TIMED : (Object) (one.millis() / all.millis()),
        served == null ? Table.NONE : (Object) (served.millis() / 1000));
  }

  private Supplier<?> checked(ToLongFunction<TestFolder> work, TestFolder folder) {
    return () -> require(work.applyAsLong(folder), folder, "");
  }

  private long require(long done, TestFolder folder, String errors) {
    if (done < MOST * folder.photos().size()) {
      throw new IllegalStateException(
          name + " dealt with " + done + " of " + folder.photos().size() + " photos.\n" + errors);
    }
    return done;
  }

  private static String growth(Ended smaller, Ended larger) {
    return String.format(
        Locale.ROOT,
        "%.1f×, %.1f×",
        (double) larger.nanos() / smaller.nanos(),
        (double) larger.megabytes() / smaller.megabytes());
  }
}
