package org.likeness.benchmarks.kernel;

import java.util.List;
import java.util.stream.Stream;
import org.likeness.benchmarks.measure.Race;
import org.likeness.benchmarks.measure.Table;
import org.likeness.benchmarks.measure.Timings;

/** Each kernel on one core, against the roof that is measured in turns with it. */
public final class KernelSpeed {
  private record Entry(Workload work, Timings timings) {
    double rate() {
      return work.rate(timings);
    }
  }

  private KernelSpeed() {}

  /** The roofs, and the kernels. */
  public static List<Table> tables() {
    Race race = new Race(40);
    List<Entry> entries =
        Stream.concat(Stream.of(Roof.values()).map(Roof::workload), Workload.all().stream())
            .map(work -> new Entry(work, work.enter(race)))
            .toList();
    race.run(8, 9);
    Table table = new Table("Work", "Rate", "Share of the roof");
    for (Roof roof : Roof.values()) {
      List<Entry> under = entries.stream().filter(one -> one.work().roof() == roof).toList();
      for (Entry one : under) {
        table.row(
            one.work().name(),
            Table.cell(one.rate()) + " " + roof.unit,
            Table.percent(one.rate() / under.getFirst().rate()));
      }
    }
    return List.of(table);
  }
}
