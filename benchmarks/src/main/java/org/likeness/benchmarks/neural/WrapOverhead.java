package org.likeness.benchmarks.neural;

import static org.bytedeco.opencv.global.opencv_imgcodecs.IMREAD_COLOR;

import ai.onnxruntime.OrtException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.likeness.FaceModel;
import org.likeness.benchmarks.input.Checkout;
import org.likeness.benchmarks.input.TestPhotos;
import org.likeness.benchmarks.measure.Race;
import org.likeness.benchmarks.measure.Table;
import org.likeness.benchmarks.measure.Timings;
import org.likeness.face.FaceChoice;
import org.likeness.face.FaceSearch;
import org.likeness.kernel.Norms;
import org.likeness.onnx.Networks;
import org.likeness.onnx.Preset;
import org.likeness.photo.Photo;
import org.likeness.work.Parallel;

/** What a wrapped model adds to the time of its bare networks, on LFW photos and one thread. */
public final class WrapOverhead {
  private static final FaceSearch SEARCH = FaceSearch.of(FaceChoice.CENTER);

  private WrapOverhead() {}

  /** The times, once it is clear that both sides give the same vectors. */
  public static List<Table> tables() throws IOException, OrtException {
    NeuralPeer peer = new NeuralPeer();
    Path networks = Checkout.NETWORKS;
    FaceModel model =
        Networks.read(networks.resolve("yunet.onnx"), networks.resolve("mobilefacenet.onnx"))
            .model(Preset.MOBILEFACENET);
    List<Path> files = TestPhotos.lfw(32);
    List<Photo> photos = files.stream().map(file -> Photo.of(Photo.read(file).rgb())).toList();
    Race race = new Race();
    Timings openCv =
        race.add(1, () -> Parallel.map(files, file -> peer.encode(file, IMREAD_COLOR)));
    Timings bare = race.addSelfTimed(peer::takeNetworkNanos);
    Timings decoded = race.add(1, () -> Parallel.map(photos, photo -> model.encode(photo, SEARCH)));
    Timings whole =
        race.add(1, () -> Parallel.map(files, file -> model.encode(Photo.read(file), SEARCH)));
    race.run(8, 11);
    requireAlike(files, peer, model);
    Table table = new Table("Work", "ms a photo", "Added");
    BiConsumer<String, Timings> row =
        (name, time) ->
            table.row(
                name,
                time.millis() / files.size(),
                Table.percent(time.millis() / bare.millis() - 1));
    row.accept("The two networks alone", bare);
    row.accept("Wrapped, from a decoded photo", decoded);
    row.accept("The networks with OpenCV, from the file", openCv);
    row.accept("Wrapped, from the file", whole);
    return List.of(table);
  }

  private static void requireAlike(List<Path> files, NeuralPeer peer, FaceModel model) {
    double[] cosines =
        files.stream()
            .mapToDouble(
                file ->
                    cosine(
                        peer.encode(file, IMREAD_COLOR),
                        model.encode(Photo.read(file), SEARCH).vector()))
            .sorted()
            .toArray();
    double median = cosines[cosines.length / 2];
    if (!(median > 0.9)) {
      throw new IllegalStateException("OpenCV's vectors have a cosine of " + median + " with ours");
    }
  }

  private static double cosine(float[] peer, float[] unit) {
    double dot = IntStream.range(0, peer.length).mapToDouble(i -> peer[i] * unit[i]).sum();
    return dot / Norms.length(peer, 0, peer.length);
  }
}
