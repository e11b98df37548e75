package org.likeness.benchmarks.kernel;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import jdk.incubator.vector.FloatVector;
import org.likeness.FaceModel;
import org.likeness.benchmarks.descriptor.BinaryCodesBenchmark;
import org.likeness.benchmarks.descriptor.SignatureBenchmark;
import org.likeness.benchmarks.input.Checkout;
import org.likeness.benchmarks.input.TestPhotos;
import org.likeness.benchmarks.launch.Fork;
import org.likeness.benchmarks.measure.Race;
import org.likeness.benchmarks.measure.Table;
import org.likeness.benchmarks.measure.Timings;
import org.likeness.face.FaceChoice;
import org.likeness.face.FaceImage;
import org.likeness.face.FaceSearch;
import org.likeness.photo.Photo;

/** The stages and the kernels on one thread with narrower vectors, or none. A JVM has one width. */
public final class WidthSpeed {
  private static final int WIDEST = FloatVector.SPECIES_PREFERRED.vectorBitSize();

  private WidthSpeed() {}

  /** Each time as a multiple of that with the machine's widest vectors. */
  public static List<Table> tables() throws IOException {
    Map<String, Double> widest = times();
    Map<String, Map<String, Double>> others = new LinkedHashMap<>();
    if (WIDEST > 256) {
      others.put("AVX2", times("-XX:UseAVX=2"));
    }
    if (WIDEST > 128) {
      others.put("128 bits", times("-XX:UseAVX=2", "-XX:MaxVectorSize=16"));
    }
    others.put("Without the Vector API", times("-Dlikeness.vector=false"));
    Table table =
        new Table(
            Stream.concat(
                    Stream.of("Times as long as with " + WIDEST + " bits"),
                    others.keySet().stream())
                .toArray(String[]::new));
    widest.forEach(
        (name, time) ->
            table.row(
                Stream.<Object>concat(
                        Stream.of(name),
                        others.values().stream()
                            .map(times -> Objects.requireNonNull(times.get(name)) / time))
                    .toArray()));
    return List.of(table);
  }

  private static Map<String, Double> times(String... width) throws IOException {
    // Only x86 knows UseAVX. A heap that is still growing would have its page faults timed.
    List<String> options =
        new ArrayList<>(
            List.of("-XX:+IgnoreUnrecognizedVMOptions", "-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"));
    options.addAll(List.of(width));
    List<String> lines = Fork.output(options, WidthSpeed.class).lines().toList();
    Map<String, Double> times = new LinkedHashMap<>();
    for (int i = 0; i < lines.size(); i += 2) {
      times.put(lines.get(i), Double.valueOf(lines.get(i + 1)));
    }
    return times;
  }

  /** Prints each name, and under it the time at this JVM's width. */
  public static void main(String[] args) throws IOException {
    FaceModel model = Checkout.model();
    List<Photo> photos = TestPhotos.lfw(4).stream().map(Photo::read).toList();
    FaceSearch search = FaceSearch.of(FaceChoice.CENTER);
    Supplier<List<FaceImage>> detect =
        () -> photos.stream().map(photo -> model.finder().one(photo, search).image()).toList();
    List<FaceImage> faces = detect.get();
    BinaryCodesBenchmark codes = new BinaryCodesBenchmark();
    SignatureBenchmark signatures = new SignatureBenchmark();
    Race.warmUp(2000, () -> model.encodeAll(detect.get()));
    Race race = new Race(30);
    Map<String, Timings> times = new LinkedHashMap<>();
    times.put("Detect", race.add(1, detect));
    times.put("Encode", race.add(1, () -> model.encodeAll(faces)));
    times.put("LBP", race.add(codes::lbp));
    times.put("BSIF", race.add(codes::bsif));
    times.put("LPQ", race.add(codes::lpq));
    times.put("CDLFD", race.add(signatures::cdlfd));
    times.put("The FMA peak, always on vectors", Roof.FMA.workload().enter(race));
    for (Workload kernel : Workload.all()) {
      if (kernel.roof() != Roof.MEMORY) {
        times.put(kernel.name(), kernel.enter(race));
      }
    }
    race.run(8, 7);
    times.forEach((name, time) -> IO.println(name + "\n" + time.millis()));
  }
}
