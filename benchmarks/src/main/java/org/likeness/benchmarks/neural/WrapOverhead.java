package org.likeness.benchmarks.neural;

import static org.bytedeco.opencv.global.opencv_imgcodecs.IMREAD_COLOR;

import ai.onnxruntime.OrtException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import org.likeness.FaceModel;
import org.likeness.face.FaceChoice;
import org.likeness.face.FaceSearch;
import org.likeness.onnx.Networks;
import org.likeness.onnx.Preset;
import org.likeness.photo.Photo;
import org.likeness.work.Parallel;

/** What a wrapped model adds to the time of its bare networks, on LFW photos and one thread. */
public final class WrapOverhead {
  private static final FaceSearch SEARCH = FaceSearch.of(FaceChoice.CENTER);

  private WrapOverhead() {}

  /** Prints the table, in about 25 seconds. */
  public static void main(String[] args) throws IOException, OrtException {
    Path models = TestPhotos.SHARED.resolve("models");
    NeuralPeer peer = new NeuralPeer(models);
    FaceModel model =
        Networks.read(models.resolve("yunet.onnx"), models.resolve("mobilefacenet.onnx"))
            .model(Preset.MOBILEFACENET);
    List<Path> files = TestPhotos.lfw(32);
    List<Photo> photos = files.stream().map(file -> Photo.of(Photo.read(file).rgb())).toList();
    String bare = "The two networks alone";
    String opencv = "The networks with OpenCV, from the file";
    String decoded = "Wrapped, from a decoded photo";
    String whole = "Wrapped, from the file";
    ToDoubleFunction<String> ms =
        new Race()
            .add(opencv, 1, () -> Parallel.map(files, file -> peer.encode(file, IMREAD_COLOR)))
            .add(bare, peer::takeNetworkNanos)
            .add(decoded, 1, () -> Parallel.map(photos, photo -> model.encode(photo, SEARCH)))
            .add(
                whole, 1, () -> Parallel.map(files, file -> model.encode(Photo.read(file), SEARCH)))
            .run(10, 21, files.size());
    IO.println("| Work | ms a photo | Added |\n|---|---|---|");
    for (String name : List.of(bare, decoded, opencv, whole)) {
      double time = ms.applyAsDouble(name);
      System.out.printf(
          Locale.ROOT,
          "| %s | %.2f | %.1f%% |%n",
          name,
          time,
          100 * (time / ms.applyAsDouble(bare) - 1));
    }
    double[] cosines =
        files.stream()
            .mapToDouble(
                file ->
                    cosine(
                        peer.encode(file, IMREAD_COLOR),
                        model.encode(Photo.read(file), SEARCH).vector()))
            .sorted()
            .toArray();
    System.out.printf(
        Locale.ROOT,
        "%nMedian cosine of our vector and OpenCV's: %.4f%n",
        cosines[cosines.length / 2]);
  }

  private static double cosine(float[] peer, float[] unit) {
    double dot = 0;
    double square = 0;
    for (int i = 0; i < peer.length; i++) {
      dot += peer[i] * unit[i];
      square += peer[i] * peer[i];
    }
    return dot / Math.sqrt(square);
  }
}
