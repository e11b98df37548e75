package org.likeness.benchmarks.whole;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.likeness.benchmarks.input.Checkout;
import org.likeness.benchmarks.launch.Calls;
import org.likeness.benchmarks.launch.Ended;
import org.likeness.benchmarks.launch.Fork;
import org.likeness.benchmarks.launch.Launcher;
import org.likeness.benchmarks.measure.Race;
import org.likeness.benchmarks.measure.Table;

/** A whole {@code verify} call, beside a Java program that starts and reads the same two files. */
public final class StartUpSpeed {
  private StartUpSpeed() {}

  /** One row. */
  public static List<Table> tables() throws IOException {
    Launcher launcher = Launcher.ready();
    String first = Checkout.ROOT.resolve("samples/first-1.jpg").toString();
    String second = Checkout.ROOT.resolve("samples/first-2.jpg").toString();
    String classes = Checkout.ROOT.resolve("benchmarks/target/classes").toString();
    ProcessBuilder read =
        new ProcessBuilder(Fork.JAVA, "-cp", classes, ReadPhotos.class.getName(), first, second);
    ProcessBuilder verify = launcher.commandWithModel("verify", first, second);
    Race race = new Race();
    Calls ours = Calls.in(race, () -> Ended.running(verify).done());
    Calls peer = Calls.in(race, () -> Ended.running(read).done());
    race.run(1, 15);
    Table table = new Table("Java of", "`verify`, ms", "Reading alone", "Times as long");
    table.row(
        Files.isDirectory(launcher.home().resolve("runtime")) ? "The archive" : "The machine",
        ours.millis(),
        peer.millis(),
        ours.millis() / peer.millis());
    return List.of(table);
  }
}
