package org.likeness.benchmarks;

import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.likeness.benchmarks.descriptor.DescriptorSpeed;
import org.likeness.benchmarks.detect.DetectorSpeed;
import org.likeness.benchmarks.gallery.ClusterSpeed;
import org.likeness.benchmarks.gallery.SearchSpeed;
import org.likeness.benchmarks.kernel.KernelSpeed;
import org.likeness.benchmarks.kernel.WidthSpeed;
import org.likeness.benchmarks.measure.Table;
import org.likeness.benchmarks.neural.TemplateSpeed;
import org.likeness.benchmarks.neural.WrapOverhead;
import org.likeness.benchmarks.photo.DecodingSpeed;
import org.likeness.benchmarks.server.ServerSpeed;
import org.likeness.benchmarks.whole.BatchSpeed;
import org.likeness.benchmarks.whole.CallSpeed;
import org.likeness.benchmarks.whole.LearningSpeed;
import org.likeness.benchmarks.whole.StartUpSpeed;
import org.likeness.error.LikenessException;

/** The parts of the benchmark, in the order of docs/speed.md. */
public enum Section {
  MACHINE(Machine::tables),
  TEMPLATE(TemplateSpeed::tables),
  START_UP(StartUpSpeed::tables),
  CALLS(CallSpeed::tables),
  BATCHES(BatchSpeed::tables),
  TRAIN(LearningSpeed::train),
  EVALUATE(LearningSpeed::evaluate),
  SEARCH(SearchSpeed::tables),
  CLUSTER(ClusterSpeed::tables),
  SERVER(ServerSpeed::tables),
  DECODE(DecodingSpeed::tables),
  DETECT(DetectorSpeed::tables),
  DESCRIPTORS(DescriptorSpeed::tables),
  KERNELS(KernelSpeed::tables),
  WIDTHS(WidthSpeed::tables),
  WRAP(WrapOverhead::tables);

  @SuppressWarnings("ImmutableEnumChecker") // Each is a static method.
  private final Callable<List<Table>> measure;

  Section(Callable<List<Table>> measure) {
    this.measure = measure;
  }

  /** Measures the named section in this JVM. Its tables are all that reaches standard output. */
  public static void main(String[] args) throws Exception {
    OutputStream out = System.out;
    System.setOut(System.err);
    List<Table> tables = named(args[0]).measure.call();
    String text = tables.stream().map(Table::toString).collect(Collectors.joining("\n"));
    out.write(text.getBytes(StandardCharsets.UTF_8));
    out.flush();
  }

  /**
   * Java is set beside the server with the server's heap and pages, which make it faster. Templates
   * are timed once the heap has stopped growing, as the peer's native memory has.
   */
  List<String> options() {
    return switch (this) {
      case SERVER -> List.of("-Xms1g", "-Xmx1g", "-XX:+UseTransparentHugePages");
      case TEMPLATE -> List.of("-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch");
      default -> List.of();
    };
  }

  static Section named(String name) {
    return Stream.of(values())
        .filter(section -> section.toString().equals(name))
        .findFirst()
        .orElseThrow(() -> new LikenessException("There is no section or option " + name + "."));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
