package org.likeness.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import jdk.incubator.vector.FloatVector;
import org.likeness.benchmarks.measure.Table;
import org.likeness.work.Parallel;

/** What the figures were measured on. */
final class Machine {
  private Machine() {}

  static List<Table> tables() throws IOException {
    Table table = new Table("Processor", "Cores", "Widest vector, bits", "Java");
    table.row(
        processor(),
        Parallel.threads(),
        FloatVector.SPECIES_PREFERRED.vectorBitSize(),
        System.getProperty("java.vendor") + " " + System.getProperty("java.version"));
    return List.of(table);
  }

  private static String processor() throws IOException {
    Path facts = Path.of("/proc/cpuinfo");
    return (Files.exists(facts) ? Files.readAllLines(facts) : List.<String>of())
        .stream()
            .filter(line -> line.startsWith("model name"))
            .map(line -> line.substring(line.indexOf(':') + 1).strip())
            .findFirst()
            .orElse(System.getProperty("os.arch"));
  }
}
